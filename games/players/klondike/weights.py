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
-57 deeper T-K on_unseen twin_up
-48 buried twin_base twin_homeless low_seen
-45 unseen T-K on_unseen for_none
-44 deep A-Q waits twin_rider
-39 deeper twin_up twin_homeless
-39 blocker T-K twin_up king_waits
-39 deeper 8-K waits twin_rider
-37 deeper T-K on_unseen
-37 T-K for_none twin_talon full
-35 free 6-K low_buried late
-34 deeper T-K waits twin_rider
-33 free deeper low_buried low_seen
-31 unseen waits orphan twin_rider
-31 buried 6-K twin_rider low_seen
-30 deeper on_unseen for_blocker
-30 deeper A-9 far king_waits
-29 for_blocker low_seen
-29 rider twin_talon low_seen
-29 A-Q early dug
-28 free deeper twin_talon near
-28 deep A-Q waits twin_up
-27 fits orphan for_none low_seen
-26 free orphan for_none
-26 unseen T-K on_unseen twin_up
-26 deep 8-K waits early
-25 buried T-K on_unseen twin_talon
-25 buried on_unseen twin_base open
-25 deeper waits twin_rider room
-24 deep 8-K on_unseen
-24 buried twin_talon low_seen ace_out
-23 unseen twin_homeless low_seen
-23 rider on_ready twin_talon
-23 unseen for_rider for_none twin_rider
-21 deeper waits for_rider twin_rider
-19 deep on_talon on_blocker low_talon
-18 talon twin_base low_seen
-18 plays for_none twin_talon
-18 buried A-6 twin_talon near
-18 deeper A-9 far for_none
-18 A-4 on_footing for_none king_waits
-17 A-9 A-Q far late
-16 plays on_ready
-14 orphan for_blocker low_buried
-14 fits on_unseen for_talon low_seen
-13 unseen A-Q waits twin_up
-13 unseen 6-K waits far
-12 unseen on_talon for_unseen
-11 free A-Q early
-11 A-9 low_buried low_seen
-11 T-K plays on_footing
-11 unseen 6-K waits twin_rider
-11 free for_talon twin_up low_buried
-10 unseen for_unseen for_rider room
-10 deep A-Q twin_up low_buried
-9 buried on_blocker king_waits
-8 for_talon twin_homeless near
-8 for_none room long dug
-7 fits on_talon next_talon
-7 A-4 A-Q far for_talon
-7 A-9 far for_rider low_buried
-6 T-K plays
-6 fits on_talon near
-6 unseen waits twin_up low_buried
-6 A-9 on_ready for_talon early
-5 8-K on_talon for_blocker
-4 for_unseen king_waits
-3 unseen on_talon for_unseen room
-2 low_seen room
3 A-Q far for_talon full
5 waits for_blocker for_rider long
6 A-9 on_talon for_unseen
6 on_blocker orphan for_rider
6 waits twin_rider low_buried early
7 free 6-K far
7 8-K for_blocker room
7 A-9 on_ready on_unseen for_talon
7 T-K on_blocker twin_up king_waits
8 buried on_unseen on_blocker
9 free 6-K
9 buried A-Q for_none low_buried
9 waits for_rider twin_rider low_seen
10 free twin_homeless near
10 6-K for_talon near
10 twin_talon low_buried low_seen ace_out
11 buried A-Q twin_talon low_buried
11 A-Q for_rider for_none twin_rider
13 waits low_seen
13 for_talon twin_up twin_homeless near
14 on_blocker orphan king_waits
15 rider twin_homeless near low_seen
15 deep 8-K waits full
16 offered
17 for_blocker low_buried low_seen
17 fits for_talon low_buried low_seen
18 footing waits on_unseen
19 plays
19 unseen orphan for_talon twin_rider
19 buried twin_talon low_buried low_seen
20 deep deeper near
20 talon orphan for_rider king_waits
21 free deeper T-K plays
21 A-4 for_none room dug
22 talon king for_rider room
22 deeper T-K waits on_talon
23 rider fits twin_talon
23 twin_up twin_base low_seen
23 buried 6-K low_seen ace_out
24 deep A-4 twin_rider
25 for_none
26 for_blocker twin_talon low_seen
27 on_talon
29 orphan for_none low_seen
30 free deeper plays twin_talon
31 deep king_waits
32 8-K on_unseen twin_base
32 free deeper A-Q twin_talon
34 free 8-K next_talon low_seen
35 T-K on_unseen twin_up twin_base
36 deep waits twin_rider early
38 talon king for_talon twin_up
41 free deeper low_seen
42 deeper A-6 far twin_base
47 A-Q twin_up twin_base
48 talon king for_unseen for_rider
49 deeper T-K twin_up king_waits
51 deeper king twin_homeless
54 deep on_ready twin_rider
62 dug
67 T-K on_unseen for_none twin_talon
93 A-6 late dug
""",
    (3, True): """
-98 deep A-Q far late
-78 deeper far twin_rider
-72 unseen 6-K waits orphan
-56 deeper 8-K on_unseen twin_rider
-50 footing on_talon early
-44 for_none king_waits late dug
-36 on_talon for_rider late third
-34 deep A-Q twin_base twin_homeless
-31 near low_talon roomy
-31 up footing A-6 low_seen
-30 offered third shifted
-30 king long soon
-28 twin_up third
-26 for_talon low_clear late
-25 blocker deep A-9 far
-25 for_rider twin_talon low_clear low_seen
-24 for_blocker twin_base twin_homeless soon
-22 deep waits
-20 blocker far
-20 unseen 6-K orphan ace_out
-18 buried deep far near
-17 rider 6-K for_blocker
-17 deeper 6-K far
-17 A-Q far on_talon third
-16 unseen waits twin_up
-15 up on_talon twin_base
-15 T-K on_footing twin_homeless
-15 talon offered orphan soon
-15 A-9 on_talon early dug
-14 talon low_clear early soon
-13 on_talon twin_base king_waits
-13 offered low_buried long dry
-13 rider 6-K plays dry
-13 A-9 far on_talon late
-12 unseen A-9 waits
-12 talon orphan early
-12 talon orphan first
-12 orphan long dug
-12 unseen plays for_rider full
-12 A-4 plays on_talon for_rider
-12 A-9 far early dug
-12 plays orphan third shifted
-11 twin_talon twin_homeless
-11 talon on_talon for_blocker
-11 up A-4 A-Q
-11 deep A-9 far for_none
-10 talon fits on_ready
-10 fits twin_talon shifted
-10 A-6 fits on_unseen dug
-10 on_talon for_rider low_buried third
-9 for_blocker
-9 A-Q on_talon soon
-9 unseen 8-K far twin_rider
-9 up A-6 twin_talon low_seen
-9 A-6 fits twin_talon low_seen
-9 A-Q 6-K far soon
-9 A-Q long shifted soon
-9 plays low_clear third shifted
-8 for_rider
-8 free plays for_rider
-8 plays orphan twin_up
-8 low_seen long shifted
-8 8-K far twin_rider third
-8 for_rider twin_base twin_homeless soon
-7 plays orphan early
-7 orphan twin_rider early
-7 for_none near low_clear
-7 talon twin_up early soon
-7 6-K far twin_talon soon
-7 far near low_talon dry
-7 next_talon early shifted soon
-7 low_seen dug shifted soon
-6 deeper 6-K for_rider
-6 king_waits ace_out dug
-6 waits on_ready for_blocker for_unseen
-5 buried A-Q far on_talon
-4 open dug
-4 offered on_talon low_buried
-4 plays on_unseen early
-4 A-6 on_unseen long dug
-4 A-Q on_talon low_talon soon
-3 far
-2 A-Q on_talon blocked
-2 A-9 waits far low_buried
-2 6-K ace_out shifted soon
-1 low_buried dry blocked
1 full king_waits ace_out
2 on_unseen twin_talon low_buried
2 twin_talon room ace_out dry
3 A-Q next_talon first shifted
4 for_rider low_seen long
4 A-Q blocked shifted soon
4 8-K plays on_talon for_talon
5 on_talon for_unseen
5 for_rider shifted
5 talon 6-K far for_talon
5 talon waits twin_rider king_waits
5 far for_talon for_rider soon
5 for_rider low_buried king_waits third
5 twin_homeless next_talon shifted soon
6 fits twin_homeless shifted
6 plays far long
6 on_talon long soon
6 A-Q on_ready on_talon third
6 far on_unseen for_blocker soon
7 6-K far shifted soon
8 T-K plays twin_homeless
8 unseen waits twin_up near
8 plays on_talon for_blocker third
9 A-Q low_clear late
9 far orphan dug
9 talon due low_clear soon
9 8-K twin_rider next_talon third
9 T-K on_talon on_unseen twin_homeless
9 plays for_rider full third
9 waits twin_base near low_seen
10 deeper king_waits
10 talon fits plays
10 talon low_clear soon
10 blocker far long
10 A-9 on_talon twin_homeless
10 plays for_rider full
10 talon low_clear early turned
10 6-K far on_unseen soon
10 king far for_rider soon
11 unseen waits for_blocker
11 footing on_ready early
11 for_none near soon
11 fits plays open turned
11 waits on_ready for_blocker twin_talon
11 far on_talon early dug
11 low_buried low_seen shifted soon
12 shifted
12 free plays full
12 offered king far room
12 up for_rider low_clear low_seen
13 low_clear low_seen ace_out third
14 orphan for_rider for_none low_seen
15 talon fits for_blocker
15 offered king for_rider room
15 far for_blocker for_rider soon
16 talon orphan soon
16 plays orphan third
16 free A-9 low_seen early
17 deep A-9 far low_seen
18 soon
18 free deeper fits twin_talon
19 up 6-K orphan
19 up free A-4 low_seen
20 offered low_buried dry
20 deep waits on_ready
20 king far soon
20 far on_talon third shifted
21 up 8-K on_unseen twin_rider
22 up deep A-4 low_seen
22 deep on_talon on_footing for_rider
23 low_clear full dry soon
24 deeper 6-K orphan
24 twin_up third shifted
24 unseen waits on_blocker for_blocker
24 deep A-4 twin_base twin_homeless
24 deep A-9 far early
26 talon king long
27 talon third soon
27 footing for_rider twin_talon low_seen
29 deeper far twin_rider near
30 up twin_base due
31 deeper king
35 deep king far
39 far near late soon
40 dug
40 deeper far twin_rider early
42 king twin_talon
43 near roomy soon
44 on_unseen late soon
48 footing T-K on_unseen
66 late dug
67 fits for_blocker twin_rider soon
71 footing on_talon
75 king for_rider late soon
""",
}
