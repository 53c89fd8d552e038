"""Written by `make tune`: each pattern's weight and traits, by `Game.variant`."""

WEIGHTS = {
    (1, False): """
99 late deeper on_blocker waits
-53 late deeper A-Q up
23 late on_ready low_clear on_talon
-51 late stuck low_buried
25 late turned king_waits for_none
-52 late on_lower for_talon adrift
-42 late on_lower adrift for_rider
-24 late stock6 low_talon A-9
-39 late deep 8-K A-Q
-26 late deep waits
28 late low_talon footing far
49 late low_talon on_blocker top2
21 late low_talon on_blocker rider
-32 late low_talon on_talon unseen
-14 late low_talon on_talon far
-23 late low_talon A-9 rider
7 late low_talon low_buried far
39 late on_talon top2 low_clear
-19 late on_talon near buried
-47 late on_talon unseen waits
25 late adrift low_seen for_rider
17 late waits low_buried low_seen
-9 late waits low_buried twin_rider
-17 late waits unseen far
22 late for_talon far unseen
13 late on_footing far
-54 late twin_base orphan
-28 late twin_homeless
-28 late rider on_unseen
-64 open clean talon twin_base
-35 open clean turned early
4 open clean twin_base twin_homeless
17 open turned long A-6
61 open turned dry A-6
-53 open offered twin_talon stock6
25 open offered on_talon stock6
-27 open offered for_blocker dry
34 open offered twin_base twin_homeless
-35 open top2 plays stock6
14 open top2 twin_base
-17 open on_talon deeper stock6
5 open on_talon plays dry
32 open orphan deep 6-K
-20 open orphan talon 6-K
-20 open stock13 next_talon near
13 open top6 king early
-33 open deeper for_blocker 8-K
-2 open dry
19 open 8-K near free
5 open 8-K twin_base unseen
11 open deep king
-7 open twin_up due
4 open on_unseen low_seen low_clear
12 open plays twin_base
44 last dug A-4 for_none
68 last stuck low_clear
52 last stock2 for_unseen footing
-50 last stock2 for_unseen buried
-17 last stock2 low_talon 8-K
-22 last on_talon T-K waits
49 last on_talon twin_base for_rider
-38 last low_talon unseen waits
13 last low_clear
25 last orphan
6 room dug orphan
-3 room dug stock13
-42 room stuck for_none on_talon
-7 room king_waits blocked blocker
-51 room orphan footing 8-K
-14 room orphan talon stock2
4 room orphan 8-K 6-K
-19 room twin_talon top6 far
11 room twin_talon on_talon far
-7 room twin_talon plays stock2
3 room stock6 low_buried plays
-8 room stock6 low_buried king
-11 room deeper on_talon far
-4 room deeper dry
19 room adrift next_talon A-6
-24 room offered king low_buried
18 room for_blocker king
6 room for_blocker fits
12 room on_footing A-4 unseen
10 room low_buried twin_homeless king
-69 stuck on_lower for_talon
-101 stuck on_lower for_rider
59 stuck on_lower for_rider stock6
-64 stuck T-K top6 on_talon
-57 stuck low_buried
55 stuck low_buried stock6
-34 stuck offered blocked
-32 stuck top2 8-K long
-29 stuck top2 6-K blocked
-64 on_lower on_talon fits offered
-55 on_lower on_talon fits for_talon
73 on_lower on_talon fits sheltered
-82 on_lower on_talon fits top6
-74 on_lower on_talon adrift
-117 on_lower on_talon adrift top6
-94 on_lower for_none king
-17 on_lower for_none blocked top6
-26 on_lower fits A-6 top6
-20 on_lower next_talon long
-55 on_lower adrift
-31 on_ready for_blocker low_seen
-12 on_ready for_blocker unseen
35 on_ready twin_up sheltered 6-K
-16 on_ready twin_up 6-K
30 on_ready low_seen low_clear
20 jammed blocked offered near
24 jammed footing on_talon low_talon
-16 jammed low_clear twin_talon
13 jammed low_clear up
-7 jammed buried low_talon waits
10 long clean free twin_up
18 long sheltered twin_rider A-Q
28 long dry offered for_blocker
-15 long dry offered twin_rider
-25 long offered on_talon plays
-40 long offered on_talon T-K
-31 long offered for_none low_buried
25 stock13 orphan T-K for_blocker
10 stock13 orphan T-K on_blocker
-31 stock13 orphan A-4 twin_up
25 stock13 orphan twin_up
-11 stock13 dug for_none
41 stock13 for_talon twin_talon
13 stock13 for_talon waits
-50 stock13 next_talon near A-6
-47 stock13 talon twin_talon for_unseen
-34 stock13 buried low_seen near
25 stock13 buried for_none near
-18 stock13 rider low_seen low_clear
24 stock13 twin_up
56 sheltered
70 sheltered 8-K twin_rider A-Q
48 sheltered 8-K stock2 A-Q
-8 sheltered twin_up blocked 6-K
-53 clean turned dry
-10 clean blocked free twin_up
4 clean buried for_unseen far
-21 roomy twin_talon near buried
18 roomy free low_clear near
-28 low_talon A-4 blocker stock6
-26 low_talon A-4 for_blocker stock6
39 low_talon A-4 top6
-50 low_talon A-4 up stock6
10 low_talon A-4 stock6 dry
108 low_talon A-6 talon
-36 low_talon A-6 talon 6-K
-13 low_talon A-6 talon blocked
-17 low_talon A-6 blocker
-16 low_talon A-6 rider waits
5 low_talon A-6 twin_up blocked
-27 low_talon A-6 stock6 A-9
-31 low_talon low_seen for_blocker A-9
14 low_talon offered for_rider 8-K
23 low_talon orphan unseen
29 low_talon orphan up
-17 low_talon orphan 8-K 6-K
25 low_talon on_talon footing A-9
12 low_talon on_talon deep dry
-15 low_talon on_talon unseen waits
-10 low_talon for_talon for_rider 8-K
-11 low_talon for_talon T-K 8-K
-7 low_talon talon next_talon dry
6 low_talon free A-Q 8-K
-7 low_talon for_rider unseen waits
-25 early on_talon fits free
-10 early on_talon fits for_rider
-30 early on_talon up on_unseen
-19 early on_footing up on_unseen
21 early top6 stock2
42 early orphan twin_base T-K
-35 early 6-K for_none unseen
-8 early 6-K fits 8-K
20 early deep twin_homeless waits
22 early deep A-Q
-37 early king twin_up
-12 king_waits dug A-4 for_none
39 king_waits turned A-4 for_none
-8 king_waits on_talon for_blocker A-6
-1 king_waits stock6 low_buried
2 king_waits stock2 up on_unseen
-39 on_talon footing twin_talon
63 on_talon footing twin_talon far
-48 on_talon footing on_footing A-9
37 on_talon footing T-K stock6
49 on_talon footing 6-K
49 on_talon adrift plays top6
38 on_talon adrift for_rider near
-29 on_talon adrift for_rider top2
-23 on_talon on_footing T-K stock6
25 on_talon top2 for_rider for_unseen
-13 on_talon next_talon
26 on_talon fits top6 twin_homeless
-17 on_talon buried near low_clear
-7 on_talon buried A-Q
-60 on_talon talon twin_talon plays
30 on_talon free near 8-K
-23 on_talon T-K rider stock6
-34 twin_talon talon plays
-61 twin_talon talon 6-K on_unseen
24 twin_talon offered low_buried waits
-21 twin_talon plays rider
-59 twin_talon plays rider for_blocker
11 twin_talon plays blocked
-49 twin_talon top6 fits stock6
-27 twin_talon free low_seen
26 twin_talon free 6-K
-41 twin_talon near buried for_none
-12 twin_talon near buried far
4 twin_talon low_buried dry waits
76 turned
-72 turned stock6 A-4 A-6
-63 turned dry A-6
51 dug
-41 dug free for_none A-4
-38 dug for_unseen
-44 offered orphan
-125 offered orphan 8-K for_unseen
-37 offered orphan for_unseen
-70 offered due
34 offered next_talon on_blocker fits
-19 offered for_talon adrift blocked
9 offered near far blocked
16 offered T-K for_rider blocked
-9 offered twin_up
20 on_footing deeper far
37 on_footing deep 8-K far
-15 on_footing talon 6-K stock6
-33 on_footing twin_base 8-K far
-11 on_footing A-4 stock2
11 on_footing on_unseen 8-K stock2
24 on_footing on_unseen up stock2
-19 orphan
-30 orphan talon T-K full
-89 orphan talon stock6 6-K
-24 orphan for_talon for_unseen
-17 orphan for_talon stock6
-65 orphan waits unseen low_buried
12 orphan for_none buried A-9
13 orphan 8-K rider
75 top2 plays twin_base
-76 top2 plays twin_base due
13 top2 king blocked top6
7 top2 low_clear
6 top2 blocked 6-K for_unseen
27 next_talon adrift
15 next_talon for_talon 8-K for_rider
64 next_talon talon near stock2
-13 next_talon rider A-6 waits
69 deeper twin_rider plays 6-K
-20 deeper twin_rider buried 6-K
-52 deeper twin_rider 6-K
17 deeper on_blocker waits on_unseen
51 deeper for_talon near low_clear
29 deeper king up
-5 deeper 8-K dry
-25 deeper far
34 deeper stock2
16 footing for_none waits
-33 footing A-4 far
24 footing 8-K far
-49 talon low_seen A-6
-22 talon stock6 6-K on_unseen
-50 talon stock2
13 blocked top6 king 6-K
1 blocked stock6
-33 blocked deep on_blocker 8-K
-36 deep twin_base fits twin_homeless
-26 deep twin_base twin_homeless waits
-33 deep near twin_up buried
25 deep near twin_up low_clear
-33 deep near due buried
45 deep on_blocker 8-K waits
23 deep king twin_up
23 deep A-6 stock6
-55 deep A-Q waits
1 dry
3 dry A-9 twin_up low_seen
-40 low_clear for_blocker low_seen plays
13 low_clear 6-K near twin_up
-32 low_clear near buried for_none
10 low_clear near free twin_homeless
11 low_clear near free far
16 low_clear rider low_seen for_none
2 full
-16 full blocker
10 waits for_none T-K
-25 waits for_blocker A-Q
-24 waits unseen
-67 twin_homeless
-30 twin_homeless king for_blocker
-34 free for_none king low_buried
16 free stock2 8-K for_unseen
-5 buried for_unseen on_unseen far
-26 blocker twin_up
-14 A-4 near A-9 low_seen
11 A-Q 6-K fits 8-K
""",
    (1, True): """
-8 room long for_none dug
22 room for_rider king talon
-10 room for_rider unseen for_unseen
-25 room deeper twin_rider waits
-3 room unseen for_unseen on_talon
-2 room low_seen
7 room 8-K for_blocker
21 room A-4 for_none dug
-35 late free low_buried 6-K
-17 late A-9 A-Q far
93 late A-6 dug
-25 open buried twin_base on_unseen
36 early waits twin_rider deep
6 early waits twin_rider low_buried
-26 early waits deep 8-K
-29 early A-Q dug
-11 early A-Q free
-6 early on_ready for_talon A-9
-18 on_footing for_none A-4 king_waits
-11 on_footing T-K plays
-14 orphan for_blocker low_buried
-26 orphan for_none free
-27 orphan for_none fits low_seen
29 orphan for_none low_seen
20 orphan for_rider talon king_waits
6 orphan for_rider on_blocker
-31 orphan twin_rider unseen waits
19 orphan twin_rider unseen for_talon
14 orphan on_blocker king_waits
21 deeper plays T-K free
30 deeper plays twin_talon free
41 deeper low_seen free
-33 deeper low_seen free low_buried
-34 deeper twin_rider T-K waits
-39 deeper twin_rider 8-K waits
-21 deeper twin_rider for_rider waits
-30 deeper for_blocker on_unseen
-28 deeper near twin_talon free
20 deeper near deep
-57 deeper twin_up T-K on_unseen
49 deeper twin_up T-K king_waits
-39 deeper twin_up twin_homeless
42 deeper twin_base A-6 far
-18 deeper for_none A-9 far
51 deeper king twin_homeless
22 deeper T-K on_talon waits
-37 deeper T-K on_unseen
32 deeper twin_talon free A-Q
-30 deeper A-9 far king_waits
-24 ace_out low_seen buried twin_talon
23 ace_out low_seen buried 6-K
10 ace_out low_seen low_buried twin_talon
18 footing on_unseen waits
19 low_seen low_buried buried twin_talon
17 low_seen low_buried for_blocker
17 low_seen low_buried fits for_talon
-11 low_seen low_buried A-9
-48 low_seen twin_base buried twin_homeless
-18 low_seen twin_base talon
23 low_seen twin_base twin_up
-29 low_seen rider twin_talon
15 low_seen rider twin_homeless near
-29 low_seen for_blocker
26 low_seen for_blocker twin_talon
34 low_seen free 8-K next_talon
-31 low_seen twin_rider buried 6-K
9 low_seen twin_rider for_rider waits
-14 low_seen for_talon fits on_unseen
13 low_seen waits
-23 low_seen unseen twin_homeless
-10 twin_up deep low_buried A-Q
-28 twin_up deep A-Q waits
-39 twin_up blocker T-K king_waits
-11 twin_up low_buried free for_talon
-6 twin_up low_buried unseen waits
38 twin_up king talon for_talon
13 twin_up near twin_homeless for_talon
7 twin_up T-K on_blocker king_waits
-26 twin_up T-K on_unseen unseen
35 twin_up T-K on_unseen twin_base
-13 twin_up A-Q unseen waits
47 twin_up A-Q twin_base
9 buried for_none low_buried A-Q
-18 buried near twin_talon A-6
8 buried on_blocker on_unseen
-9 buried on_blocker king_waits
11 buried low_buried twin_talon A-Q
-25 buried T-K on_unseen twin_talon
5 long for_rider for_blocker waits
54 twin_rider deep on_ready
24 twin_rider deep A-4
-44 twin_rider deep waits A-Q
-23 twin_rider for_none unseen for_rider
11 twin_rider for_none for_rider A-Q
-11 twin_rider unseen 6-K waits
15 full deep 8-K waits
-37 full T-K for_none twin_talon
3 full A-Q far for_talon
27 on_talon
-19 on_talon on_blocker deep low_talon
-6 on_talon fits near
-7 on_talon fits next_talon
-5 on_talon for_blocker 8-K
-12 on_talon for_unseen unseen
6 on_talon for_unseen A-9
7 on_unseen on_ready for_talon A-9
-45 on_unseen for_none T-K unseen
67 on_unseen for_none T-K twin_talon
-24 on_unseen deep 8-K
32 on_unseen twin_base 8-K
31 king_waits deep
-4 king_waits for_unseen
19 plays
-16 plays on_ready
-6 plays T-K
-18 plays twin_talon for_none
10 6-K near for_talon
-13 6-K far unseen waits
7 6-K far free
9 6-K free
-23 rider on_ready twin_talon
23 rider fits twin_talon
48 for_rider king for_unseen talon
-7 for_rider low_buried A-9 far
-7 for_talon A-4 far A-Q
-8 for_talon near twin_homeless
10 free near twin_homeless
16 offered
25 for_none
62 dug
""",
    (3, True): """
-44 late king_waits for_none dug
-98 late deep far A-Q
75 late soon king for_rider
44 late soon on_unseen
39 late soon near far
-36 late third on_talon for_rider
-26 late low_clear for_talon
9 late low_clear A-Q
-13 late A-9 on_talon far
66 late dug
2 dry room ace_out twin_talon
-13 dry long low_buried offered
-1 dry blocked low_buried
20 dry low_buried offered
23 dry full low_clear soon
-13 dry rider plays 6-K
-7 dry far near low_talon
-31 roomy near low_talon
43 roomy near soon
9 orphan dug far
-12 orphan dug long
-12 orphan third shifted plays
16 orphan third plays
24 orphan deeper 6-K
-12 orphan talon first
-15 orphan talon offered soon
-12 orphan talon early
16 orphan talon soon
14 orphan for_none for_rider low_seen
-72 orphan waits unseen 6-K
-20 orphan 6-K unseen ace_out
19 orphan 6-K up
-7 orphan early twin_rider
-7 orphan early plays
-8 orphan twin_up plays
15 room offered king for_rider
12 room offered king far
-4 open dug
11 open fits turned plays
11 early footing on_ready
-50 early footing on_talon
-12 early A-9 dug far
-15 early A-9 dug on_talon
24 early A-9 deep far
16 early A-9 free low_seen
10 early talon turned low_clear
-14 early talon soon low_clear
-7 early talon soon twin_up
11 early far dug on_talon
40 early far deeper twin_rider
-7 early shifted next_talon soon
-4 early plays on_unseen
27 footing low_seen twin_talon for_rider
-31 footing low_seen A-6 up
48 footing T-K on_unseen
71 footing on_talon
4 blocked A-Q shifted soon
-2 blocked A-Q on_talon
-8 long shifted low_seen
-9 long shifted A-Q soon
-30 long king soon
26 long king talon
6 long far plays
10 long far blocker
4 long for_rider low_seen
-4 long A-6 on_unseen dug
6 long on_talon soon
12 shifted
-7 shifted dug low_seen soon
11 shifted low_seen low_buried soon
5 shifted for_rider
-10 shifted twin_talon fits
-9 shifted third low_clear plays
24 shifted third twin_up
20 shifted third far on_talon
-30 shifted third offered
3 shifted next_talon first A-Q
5 shifted next_talon twin_homeless soon
6 shifted fits twin_homeless
-2 shifted ace_out 6-K soon
7 shifted far 6-K soon
22 on_footing deep on_talon for_rider
-15 on_footing T-K twin_homeless
-3 far
-78 far deeper twin_rider
29 far deeper twin_rider near
-17 far deeper 6-K
17 far deep low_seen A-9
-11 far deep for_none A-9
-18 far deep near buried
35 far deep king
-25 far deep A-9 blocker
15 far for_blocker for_rider soon
6 far for_blocker on_unseen soon
20 far soon king
10 far soon king for_rider
-7 far soon twin_talon 6-K
5 far soon for_rider for_talon
10 far soon 6-K on_unseen
-9 far soon 6-K A-Q
-8 far third twin_rider 8-K
-17 far third on_talon A-Q
-5 far buried on_talon A-Q
-2 far low_buried A-9 waits
-9 far twin_rider unseen 8-K
-20 far blocker
5 far for_talon talon 6-K
-6 on_ready for_blocker for_unseen waits
11 on_ready for_blocker twin_talon waits
-10 on_ready fits talon
20 on_ready deep waits
6 on_ready third A-Q on_talon
-8 for_rider
-8 for_rider plays free
9 for_rider plays third full
-12 for_rider plays A-4 on_talon
-12 for_rider plays unseen full
10 for_rider plays full
-25 for_rider low_seen low_clear twin_talon
12 for_rider low_seen low_clear up
-10 for_rider third low_buried on_talon
5 for_rider third low_buried king_waits
-6 for_rider deeper 6-K
-8 for_rider soon twin_homeless twin_base
8 on_talon for_blocker plays third
-11 on_talon for_blocker talon
-15 on_talon twin_base up
-13 on_talon twin_base king_waits
-9 on_talon soon A-Q
-4 on_talon soon A-Q low_talon
9 on_talon on_unseen T-K twin_homeless
-4 on_talon low_buried offered
4 on_talon plays 8-K for_talon
5 on_talon for_unseen
10 on_talon A-9 twin_homeless
24 waits unseen on_blocker for_blocker
8 waits unseen near twin_up
11 waits unseen for_blocker
-16 waits unseen twin_up
-12 waits unseen A-9
5 waits king_waits twin_rider talon
9 waits low_seen twin_base near
-22 waits deep
18 deeper fits twin_talon free
31 deeper king
-56 deeper twin_rider on_unseen 8-K
10 deeper king_waits
1 ace_out king_waits full
-6 ace_out king_waits dug
13 ace_out third low_seen low_clear
18 soon
11 soon for_none near
9 soon due talon low_clear
-24 soon twin_base for_blocker twin_homeless
67 soon twin_rider for_blocker fits
10 soon talon low_clear
27 soon talon third
30 up due twin_base
22 up low_seen deep A-4
-9 up low_seen twin_talon A-6
19 up low_seen A-4 free
21 up twin_rider on_unseen 8-K
-11 up A-4 A-Q
24 twin_homeless deep twin_base A-4
-34 twin_homeless deep twin_base A-Q
8 twin_homeless T-K plays
-11 twin_homeless twin_talon
-10 fits dug on_unseen A-6
15 fits for_blocker talon
-9 fits low_seen twin_talon A-6
10 fits talon plays
-9 for_blocker
-17 for_blocker rider 6-K
9 third twin_rider next_talon 8-K
-28 third twin_up
42 twin_talon king
2 twin_talon low_buried on_unseen
12 full free plays
-7 for_none near low_clear
40 dug
""",
}
