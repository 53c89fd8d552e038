"""Written by `make tune`: each pattern's weight and traits, by `Game.variant`."""

WEIGHTS = {
    (): """
-17 by_other
-58 by_other on_better under_better below_floor
35 by_other on_better hope1
27 by_other on_better hope4
41 by_other on_better below_floor
35 by_other under_better by_floor
42 by_other under_better hope4 strays3
19 by_other under_better deep
42 by_other unmatched aces_down ace_raised
-19 by_other unmatched left12 full
-22 by_other deep raised
-11 by_other deep aces_due
11 by_other strays6 above_covered stacked
-8 by_other strays6 hope4 strays3
-23 by_other hope0
-16 by_other on_ace
-8 by_other gap stacked
-14 by_other left20 below_aceless floor
-17 by_other hope1 stacked
-19 by_other hope2 hope4
-19 by_other hope4 strays3
-11 by_other below_floor ace_due
4 aces_down gap below_lone
-3 aces_down gap below_lone unseen
-131 aces_down settled by_no_other hope0
21 aces_down raised with_ace table
90 aces_down on_ace below_ace table
-18 aces_down above_top unseen ace
4 aces_down above_top unseen above_two
-37 aces_down by_no_other hope0 top
-138 aces_down with_ace below_ace floor
-107 aces_down with_ace below_ace table
10 aces_down 2-5 hope0 above_none
-73 left8 above_top above_none ace
-19 left8 above_top below_ace unseen
25 left8 above_top above_two unseen
40 left8 above_top above_two ace
-33 left8 aceless below_base hope1
7 left8 below_two below_base hope1
-120 left8 stacked below_top top
-6 left12 gap unseen unmatched
2 left12 strays3 below_ace 2-5
-11 left12 below_two unmatched hope0
5 left12 full unmatched
-63 left12 by_no_other hope0 below_base
-72 left12 below_base floor hope0
-5 left12 2-5 hope below_floor
-45 ace_raised settled by_floor top
-38 ace_raised shortest above_none hope4
39 ace_raised shortest above_none left20
3 ace_raised full below_lone hope0
-9 ace_raised aces_due hope0 above_none
-1 ace_raised below_base below_floor
-3 ace_raised below_lone hope0 above_none
-1 ace_raised below_floor above_two
17 gap below_held below_lone strays3
10 gap on_better
-7 gap deep above_two
24 gap under_ace left32 floor
12 gap hope0 unmatched above_none
-15 gap hope0 unmatched unseen
-2 gap below_two ace_due above_none
3 gap below_ace below_lone hope1
-2 gap below_lone hope1 above_two
-1 gap below_floor above_two
14 strays6 below_held above_two
-14 strays6 below_held 2-5
-1 strays6 below_lone below_two
3 strays6 below_lone hope1
-8 strays6 raised hope1
37 by_floor settled top stacked
-28 by_floor under_better floor
-23 by_floor shortest hope1
-12 by_floor hope4 covered
12 by_floor hope4 above_two
30 below_base unmatched floor left20
-138 below_base unmatched by_no_other hope0
55 below_base unmatched unseen hope0
-7 below_base below_two hope2 2-5
-51 below_base below_two above_none
52 below_base below_two above_none hope
-3 below_base below_aceless full
-35 below_base above_covered above_none hope0
-33 below_base covered hope0 left32
13 below_base on_better
54 below_base above_none
-52 below_base above_none hope below_floor
8 below_base 2-5 hope2
48 under_ace below_ace floor aces_due
-55 under_ace below_ace floor with_ace
-14 under_ace below_ace by_no_other left32
-55 hope0 above_none above_top
67 hope0 above_none above_top above_covered
53 hope0 above_none unmatched 2-5
-29 hope0 above_none unmatched above_covered
66 hope0 above_none below_held below_lone
22 hope0 above_none below_aceless below_lone
-25 hope0 above_none below_lone
-44 hope0 unmatched floor aceless
9 hope0 unmatched settled strays3
-52 hope0 unmatched below_two unseen
41 hope0 unmatched raised by_no_other
-38 hope0 top left32
-27 hope0 below_two below_lone unseen
3 left32 full below_ace below_aceless
2 left32 ace_due below_floor
-12 left32 floor hope1
-11 left32 floor hope2
-6 left20 shortest hope1
-9 deep stacked hope
9 under_better
-4 below_two below_lone ace_due above_none
-2 below_two hope2 below_floor
-3 below_ace unmatched aces_due
-2 below_ace aces_due below_floor unseen
19 below_ace below_floor hope1 unseen
29 stacked below_lone below_aceless hope
-31 stacked below_lone hope
-2 above_covered below_floor ace_due
-1 full hope2
16 aces_due floor below_lone ace_due
9 aces_due floor hope2
3 strays3 unmatched below_floor above_none
-9 unmatched below_floor above_top above_none
16 unmatched below_floor hope1 unseen
19 unmatched below_aceless 2-5 hope2
1 below_lone ace_due
-1 below_lone above_two
5 hope4 2-5 below_floor
-2 hope4 above_top hope2
""",
}
