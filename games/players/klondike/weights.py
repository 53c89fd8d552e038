"""Written by `make tune`: each pattern's weight and traits, by `Game.variant`."""

WEIGHTS = {
    (1, False): """
-125 offered 8-K orphan for_unseen
-117 on_talon top6 on_lower adrift
-101 for_rider on_lower stuck
-94 king for_none on_lower
-89 talon 6-K orphan stock6
-82 fits on_talon top6 on_lower
-76 plays twin_base due top2
-74 on_talon on_lower adrift
-72 A-4 A-6 turned stock6
-70 offered due
-69 for_talon on_lower stuck
-67 twin_homeless
-65 unseen waits orphan low_buried
-64 talon twin_base open clean
-64 offered fits on_talon on_lower
-64 T-K on_talon top6 stuck
-63 A-6 dry turned
-61 talon 6-K on_unseen twin_talon
-60 talon plays on_talon twin_talon
-59 rider plays for_blocker twin_talon
-57 low_buried stuck
-55 on_lower adrift
-55 deep A-Q waits
-55 fits on_talon for_talon on_lower
-54 orphan twin_base late
-53 dry turned clean
-53 offered twin_talon open stock6
-53 up deeper A-Q late
-52 deeper 6-K twin_rider
-52 for_talon late on_lower adrift
-51 low_buried late stuck
-51 footing 8-K orphan room
-50 talon stock2
-50 up A-4 low_talon stock6
-50 buried for_unseen last stock2
-50 A-6 near next_talon stock13
-49 talon A-6 low_seen
-49 fits twin_talon stock6 top6
-48 footing A-9 on_talon on_footing
-47 unseen waits on_talon late
-47 talon for_unseen twin_talon stock13
-44 offered orphan
-42 on_talon for_none room stuck
-42 for_rider late on_lower adrift
-41 free A-4 for_none dug
-41 buried for_none twin_talon near
-40 offered T-K on_talon long
-40 plays for_blocker low_clear low_seen
-39 footing on_talon twin_talon
-39 deep A-Q 8-K late
-38 for_unseen dug
-38 unseen waits low_talon last
-37 offered orphan for_unseen
-37 king twin_up early
-36 talon A-6 6-K low_talon
-36 deep fits twin_base twin_homeless
-35 unseen 6-K for_none early
-35 plays open stock6 top2
-35 early open turned clean
-34 talon plays twin_talon
-34 offered blocked stuck
-34 free king for_none low_buried
-34 buried near low_seen stock13
-33 footing A-4 far
-33 buried deep twin_up near
-33 buried deep due near
-33 deep 8-K on_blocker blocked
-33 deeper 8-K for_blocker open
-33 8-K far on_footing twin_base
-32 unseen on_talon low_talon late
-32 buried for_none near low_clear
-32 8-K long top2 stuck
-31 on_ready for_blocker low_seen
-31 offered for_none low_buried long
-31 A-4 orphan twin_up stock13
-31 A-9 for_blocker low_talon low_seen
-30 king for_blocker twin_homeless
-30 talon T-K orphan full
-30 up on_talon on_unseen early
-29 6-K blocked top2 stuck
-29 on_talon for_rider top2 adrift
-28 twin_homeless late
-28 rider on_unseen late
-28 blocker A-4 low_talon stock6
-27 free twin_talon low_seen
-27 offered for_blocker dry open
-27 A-6 A-9 low_talon stock6
-26 blocker twin_up
-26 deep waits late
-26 deep waits twin_base twin_homeless
-26 A-4 for_blocker low_talon stock6
-26 A-6 fits top6 on_lower
-25 deeper far
-25 A-Q waits for_blocker
-25 offered plays on_talon long
-25 free fits on_talon early
-24 unseen waits
-24 orphan for_talon for_unseen
-24 offered king low_buried room
-24 A-9 low_talon late stock6
-23 rider A-9 low_talon late
-23 rider T-K on_talon stock6
-23 T-K on_talon on_footing stock6
-22 talon 6-K on_unseen stock6
-22 T-K waits on_talon last
-21 rider plays twin_talon
-21 buried twin_talon near roomy
-20 next_talon long on_lower
-20 talon 6-K orphan open
-20 buried deeper 6-K twin_rider
-20 near next_talon open stock13
-19 orphan
-19 offered for_talon blocked adrift
-19 up on_unseen on_footing early
-19 buried on_talon near late
-19 far twin_talon room top6
-18 rider low_clear low_seen stock13
-17 blocker A-6 low_talon
-17 orphan for_talon stock6
-17 unseen waits far late
-17 buried on_talon near low_clear
-17 deeper on_talon open stock6
-17 6-K 8-K orphan low_talon
-17 8-K low_talon last stock2
-17 for_none blocked top6 on_lower
-16 blocker full
-16 6-K on_ready twin_up
-16 twin_talon low_clear jammed
-16 rider A-6 waits low_talon
-15 unseen waits on_talon low_talon
-15 talon 6-K on_footing stock6
-15 offered twin_rider long dry
-14 talon orphan room stock2
-14 A-4 A-9 near low_seen
-14 far on_talon low_talon late
-13 on_talon next_talon
-13 talon A-6 low_talon blocked
-13 rider A-6 waits next_talon
-12 unseen on_ready for_blocker
-12 buried far twin_talon near
-12 A-4 for_none king_waits dug
-11 A-4 on_footing stock2
-11 for_none dug stock13
-11 deeper far on_talon room
-11 8-K T-K for_talon low_talon
-10 free twin_up blocked clean
-10 8-K for_talon for_rider low_talon
-10 fits on_talon for_rider early
-9 offered twin_up
-9 waits twin_rider low_buried late
-8 A-6 on_talon for_blocker king_waits
-8 6-K 8-K fits early
-8 6-K twin_up blocked sheltered
-8 king low_buried room stock6
-7 buried A-Q on_talon
-7 twin_up due open
-7 unseen waits for_rider low_talon
-7 talon next_talon low_talon dry
-7 buried waits low_talon jammed
-7 blocker room king_waits blocked
-7 plays twin_talon room stock2
-5 deeper 8-K dry
-5 buried far on_unseen for_unseen
-4 deeper room dry
-3 room dug stock13
-2 dry open
-1 low_buried king_waits stock6
1 dry
1 blocked stock6
2 full
2 up on_unseen king_waits stock2
3 A-9 twin_up low_seen dry
3 plays low_buried room stock6
4 buried far for_unseen clean
4 6-K 8-K orphan room
4 waits twin_talon low_buried dry
4 on_unseen low_clear low_seen open
4 twin_base twin_homeless open clean
5 unseen 8-K twin_base open
5 A-6 twin_up low_talon blocked
5 plays on_talon dry open
6 fits for_blocker room
6 orphan room dug
6 free A-Q 8-K low_talon
6 6-K for_unseen blocked top2
7 low_clear top2
7 far low_talon low_buried late
9 offered far near blocked
10 T-K waits for_none
10 free twin_up long clean
10 free twin_homeless near low_clear
10 A-4 low_talon dry stock6
10 T-K on_blocker orphan stock13
10 king twin_homeless low_buried room
11 deep king open
11 plays twin_talon blocked
11 free far near low_clear
11 A-Q 6-K 8-K fits
11 8-K on_unseen on_footing stock2
11 far on_talon twin_talon room
12 plays twin_base open
12 unseen A-4 on_footing room
12 buried A-9 orphan for_none
12 deep on_talon low_talon dry
13 low_clear last
13 up low_clear jammed
13 rider 8-K orphan
13 waits for_talon stock13
13 far on_footing late
13 6-K king blocked top6
13 6-K twin_up near low_clear
13 king early open top6
13 king blocked top2 top6
14 twin_base open top2
14 offered 8-K for_rider low_talon
15 8-K for_talon for_rider next_talon
16 footing waits for_none
16 offered T-K for_rider blocked
16 free 8-K for_unseen stock2
16 rider for_none low_clear low_seen
17 deeper waits on_unseen on_blocker
17 A-6 long open turned
17 waits low_buried low_seen late
18 king for_blocker room
18 free near low_clear roomy
18 A-Q twin_rider long sheltered
19 free 8-K near open
19 A-6 next_talon room adrift
20 deeper far on_footing
20 offered near blocked jammed
20 deep waits twin_homeless early
21 early stock2 top6
21 rider on_blocker low_talon late
22 deep A-Q early
22 unseen far for_talon late
23 unseen orphan low_talon
23 deep A-6 stock6
23 deep king twin_up
23 on_ready on_talon low_clear late
24 twin_up stock13
24 footing 8-K far
24 offered waits twin_talon low_buried
24 up on_unseen on_footing stock2
24 footing on_talon low_talon jammed
25 orphan last
25 orphan twin_up stock13
25 offered on_talon open stock6
25 buried for_none near stock13
25 footing A-9 on_talon low_talon
25 deep twin_up near low_clear
25 T-K orphan for_blocker stock13
25 on_talon for_unseen for_rider top2
25 for_rider low_seen late adrift
25 for_none king_waits late turned
26 free 6-K twin_talon
26 fits on_talon twin_homeless top6
27 next_talon adrift
28 offered for_blocker long dry
28 footing far low_talon late
29 up deeper king
29 up orphan low_talon
30 on_ready low_clear low_seen
30 free 8-K on_talon near
32 deep 6-K orphan open
34 deeper stock2
34 offered fits on_blocker next_talon
34 offered twin_base twin_homeless open
35 6-K on_ready twin_up sheltered
37 footing T-K on_talon stock6
37 deep 8-K far on_footing
38 on_talon for_rider near adrift
39 A-4 low_talon top6
39 A-4 for_none king_waits turned
39 on_talon low_clear late top2
41 for_talon twin_talon stock13
42 T-K orphan twin_base early
44 A-4 for_none last dug
45 deep 8-K waits on_blocker
48 A-Q 8-K stock2 sheltered
49 footing 6-K on_talon
49 plays on_talon top6 adrift
49 on_talon for_rider twin_base last
49 on_blocker low_talon late top2
51 dug
51 deeper for_talon near low_clear
52 footing for_unseen last stock2
55 low_buried stock6 stuck
56 sheltered
59 for_rider stock6 on_lower stuck
61 A-6 dry open turned
63 footing far on_talon twin_talon
64 talon near next_talon stock2
68 low_clear last stuck
69 deeper 6-K plays twin_rider
70 A-Q 8-K twin_rider sheltered
73 fits on_talon on_lower sheltered
75 plays twin_base top2
76 turned
99 deeper waits on_blocker late
108 talon A-6 low_talon
""",
    (1, True): """
-75 buried far on_unseen late
-52 deep deeper 8-K on_unseen
-44 deep 8-K on_unseen twin_up
-42 deep A-Q waits far
-41 orphan for_none twin_talon low_seen
-37 buried A-9 twin_talon near
-35 deeper 6-K far twin_rider
-32 unseen king for_rider
-31 8-K orphan low_clear
-30 T-K far on_talon late
-27 unseen far
-27 early dug
-27 free 6-K low_buried low_seen
-26 deeper twin_rider room
-26 on_talon for_none twin_talon low_seen
-25 buried blocker A-9 twin_up
-24 deeper 6-K twin_rider long
-22 deeper A-Q waits twin_up
-21 free A-4 ace_out
-20 waits for_rider
-20 deep A-9 on_talon long
-20 far for_blocker low_clear low_seen
-18 A-6 low_buried low_seen ace_out
-16 6-K waits early
-16 free on_ready for_talon twin_talon
-13 orphan for_blocker full
-12 8-K low_clear full
-12 far for_unseen low_clear low_seen
-11 A-4 A-9 far on_unseen
-10 A-9 plays on_ready for_unseen
-9 unseen A-9 on_unseen low_buried
-9 free deeper A-Q low_buried
-9 6-K waits far twin_rider
-8 buried for_unseen low_talon
-8 deeper room blocked
-8 buried far on_unseen king_waits
-8 A-9 plays on_unseen for_unseen
-7 6-K on_talon for_unseen for_rider
-6 on_talon king_waits dug
-5 6-K on_talon on_blocker for_rider
4 orphan full
4 twin_up twin_rider low_buried long
7 room dug
7 far for_blocker early
8 T-K far on_talon
9 for_blocker low_talon
9 up far on_talon
9 buried far for_none king_waits
10 orphan room blocked dug
11 unseen waits twin_talon
12 buried deeper for_talon
13 up on_talon for_unseen
13 waits for_rider early
13 6-K low_buried low_seen ace_out
15 unseen twin_up near
16 talon twin_up near
16 deep near early
17 on_footing twin_up twin_rider low_buried
19 deep full
21 8-K on_unseen for_none twin_base
23 buried blocker twin_talon near
23 deep deeper on_talon on_unseen
25 up footing on_talon
25 up on_footing orphan near
27 free far twin_base near
31 unseen 6-K twin_talon
31 deeper far twin_rider early
32 footing waits on_unseen
32 6-K on_talon for_unseen low_seen
33 unseen far low_clear low_seen
34 blocker A-4 A-9 on_talon
35 free deeper plays open
38 buried twin_talon near low_buried
39 free deeper A-Q twin_talon
41 free 6-K low_seen
44 8-K on_unseen twin_base
49 deep deeper king far
61 dug
85 deeper on_ready twin_rider
87 late dug
""",
    (3, True): """
-69 deep A-Q waits far
-54 on_talon for_rider late third
-48 deeper A-Q 6-K twin_up
-48 T-K on_ready for_talon low_seen
-47 talon on_unseen for_rider roomy
-45 deep plays far for_talon
-30 on_talon for_rider low_buried late
-26 fits for_rider twin_homeless third
-25 deeper A-Q far twin_up
-24 on_footing long shifted
-23 buried plays far twin_talon
-22 for_talon for_rider low_seen first
-21 buried twin_base
-21 orphan for_talon twin_talon early
-20 talon A-Q waits for_blocker
-20 on_ready room third shifted
-19 far on_talon twin_rider third
-17 T-K on_ready for_talon shifted
-17 on_ready on_talon third shifted
-16 on_ready for_none soon
-16 orphan for_blocker king_waits
-16 offered plays low_seen first
-15 near long shifted
-15 rider on_talon on_blocker near
-14 early dug
-14 offered twin_homeless third shifted
-14 6-K twin_base long soon
-14 on_talon for_rider low_buried soon
-13 low_talon early first soon
-12 unseen on_talon twin_up
-12 deep 8-K far for_talon
-12 A-9 on_blocker near third
-12 8-K far twin_rider third
-12 for_unseen twin_talon low_talon shifted
-11 free twin_up
-11 buried deeper A-Q far
-11 for_rider twin_homeless third soon
-10 king_waits dug
-10 waits for_talon dug
-10 unseen waits far for_rider
-10 T-K for_talon twin_rider shifted
-10 low_clear early first soon
-9 next_talon low_seen
-9 fits on_ready full
-9 up A-6 far low_buried
-8 on_talon twin_up
-8 on_talon for_none low_clear
-8 deep A-Q far dry
-8 T-K early open shifted
-7 unseen A-Q waits far
-6 for_unseen twin_up third
-6 buried far on_unseen twin_talon
-3 6-K twin_talon low_buried king_waits
1 early open
5 far twin_talon next_talon open
7 free near long
8 6-K fits soon
8 on_blocker for_talon ace_out third
9 for_rider for_none low_clear
10 offered twin_homeless king_waits third
11 unseen far twin_talon
11 A-4 on_unseen low_talon first
12 waits orphan dug
12 blocker 8-K far room
14 on_talon
14 far on_blocker twin_talon low_buried
17 rider on_blocker near low_seen
17 deeper 8-K T-K on_talon
18 king soon
18 blocker far low_talon low_seen
18 for_talon for_rider low_buried soon
19 orphan low_seen early shifted
20 shifted
20 near soon
20 on_footing twin_talon shifted
21 deeper 6-K fits
21 unseen 8-K T-K on_talon
21 deep A-Q for_talon near
21 on_ready for_talon for_rider low_seen
22 deep waits far long
23 buried 6-K twin_up
23 on_ready on_talon early third
25 8-K orphan for_rider soon
26 far twin_rider due third
29 T-K for_blocker for_rider soon
31 free plays due
31 deep A-Q far early
34 8-K twin_rider late shifted
34 orphan twin_base low_seen early
36 for_none twin_rider low_clear late
40 dug
40 talon late soon
40 king for_blocker dry soon
44 orphan for_blocker soon
48 on_talon on_footing for_rider late
51 footing 6-K
52 A-Q far late dug
52 orphan for_talon twin_talon late
58 orphan for_blocker for_rider soon
63 deep 6-K orphan twin_up
""",
}
