"""Written by `make tune`: each pattern's weight and traits, by `Game.variant`."""

WEIGHTS = {
    (): """
-138 floor with_ace below_ace aces_down
-138 hope0 by_no_other below_base unmatched
-131 hope0 by_no_other aces_down settled
-120 top stacked below_top left8
-107 table with_ace below_ace aces_down
-73 ace above_top above_none left8
-72 floor hope0 below_base left12
-63 hope0 by_no_other below_base left12
-58 on_better under_better by_other below_floor
-55 hope0 above_top above_none
-55 floor with_ace under_ace below_ace
-52 unseen hope0 below_two unmatched
-52 hope below_floor below_base above_none
-51 below_base below_two above_none
-45 top by_floor ace_raised settled
-44 floor aceless hope0 unmatched
-38 top hope0 left32
-38 shortest hope4 above_none ace_raised
-37 top hope0 by_no_other aces_down
-35 hope0 below_base above_covered above_none
-33 covered hope0 below_base left32
-33 aceless hope1 below_base left8
-31 stacked hope below_lone
-29 hope0 unmatched above_covered above_none
-28 floor under_better by_floor
-27 unseen hope0 below_lone below_two
-25 hope0 below_lone above_none
-23 hope0 by_other
-23 shortest hope1 by_floor
-22 deep raised by_other
-19 hope2 hope4 by_other
-19 hope4 by_other strays3
-19 unseen below_ace above_top left8
-19 by_other unmatched full left12
-18 unseen ace above_top aces_down
-17 by_other
-17 stacked hope1 by_other
-16 on_ace by_other
-15 unseen hope0 unmatched gap
-14 2-5 below_held strays6
-14 floor by_other below_aceless left20
-14 under_ace by_no_other below_ace left32
-12 floor hope1 left32
-12 covered hope4 by_floor
-11 floor hope2 left32
-11 deep by_other aces_due
-11 by_other below_floor ace_due
-11 hope0 below_two unmatched left12
-9 deep stacked hope
-9 hope0 above_none ace_raised aces_due
-9 below_floor unmatched above_top above_none
-8 stacked by_other gap
-8 raised hope1 strays6
-8 hope4 by_other strays3 strays6
-7 deep above_two gap
-7 2-5 hope2 below_base below_two
-6 shortest hope1 left20
-6 unseen unmatched gap left12
-5 2-5 hope below_floor left12
-4 below_lone below_two above_none ace_due
-3 below_base below_aceless full
-3 below_ace unmatched aces_due
-3 unseen below_lone gap aces_down
-3 hope0 below_lone above_none ace_raised
-2 hope2 hope4 above_top
-2 hope2 below_floor below_two
-2 below_floor above_covered ace_due
-2 unseen below_floor below_ace aces_due
-2 hope1 below_lone above_two gap
-2 below_two above_none gap ace_due
-1 hope2 full
-1 below_lone above_two
-1 below_lone below_two strays6
-1 below_floor below_base ace_raised
-1 below_floor above_two gap
-1 below_floor above_two ace_raised
1 below_lone ace_due
2 below_floor left32 ace_due
2 2-5 below_ace left12 strays3
3 hope1 below_lone strays6
3 hope0 below_lone full ace_raised
3 hope1 below_lone below_ace gap
3 below_floor unmatched above_none strays3
3 below_ace below_aceless full left32
4 below_lone gap aces_down
4 unseen above_top above_two aces_down
5 2-5 hope4 below_floor
5 unmatched full left12
7 hope1 below_base below_two left8
8 2-5 hope2 below_base
9 under_better
9 floor hope2 aces_due
9 hope0 unmatched strays3 settled
10 on_better gap
10 2-5 hope0 above_none aces_down
11 stacked by_other above_covered strays6
12 hope4 by_floor above_two
12 hope0 unmatched above_none gap
13 on_better below_base
14 below_held above_two strays6
16 unseen hope1 below_floor unmatched
16 floor below_lone ace_due aces_due
17 below_held below_lone gap strays3
19 deep under_better by_other
19 unseen hope1 below_floor below_ace
19 2-5 hope2 below_aceless unmatched
21 table raised with_ace aces_down
22 hope0 below_lone below_aceless above_none
24 floor under_ace gap left32
25 unseen above_top above_two left8
27 on_better hope4 by_other
29 stacked hope below_lone below_aceless
30 floor below_base unmatched left20
35 on_better hope1 by_other
35 under_better by_other by_floor
37 top stacked by_floor settled
39 shortest above_none left20 ace_raised
40 ace above_top above_two left8
41 on_better by_other below_floor
41 raised hope0 by_no_other unmatched
42 under_better hope4 by_other strays3
42 by_other unmatched ace_raised aces_down
48 floor under_ace below_ace aces_due
52 hope below_base below_two above_none
53 2-5 hope0 unmatched above_none
54 below_base above_none
55 unseen hope0 below_base unmatched
66 hope0 below_held below_lone above_none
67 hope0 above_top above_covered above_none
90 table on_ace below_ace aces_down
""",
}
