"""The fresh exercises, by game and kind. `make exercises` writes this file.

Each has a deal, how many of the student's moves are made, and then other moves, which end with
the mistake. Slashes part them.
"""

# ruff: noqa: E501
EXERCISES = {
    "accordion covered-the-kept-rank": "3/92/9-8 4/95/9-8 13/95/8-7 15/95/9-8 16/95/8-7 23/94/9-8 24/95/9-6 29/87/17-16 36/95/9-8 55/94/8-7",
    "accordion left-the-kept-rank-behind": "3/93/4-1 4/94/5-2 12/93/4-3 13/93/7-4 16/94/5-2 20/95/7-6 24/95/5-2 28/95/6-3 29/91/3-2 33/91/5-2",
    "accordion lost-the-last-piles": "1/99/5-2 3/100/4-1 4/101/3-2 10/101/3-2 11/99/5-2 12/99/5-4 13/101/3-2 15/100/4-1 16/101/3-2 20/101/3-2",
    "accordion moved-too-soon": "1/3/2-1 3/8/7-6 4/5/4-1 10/2/2-1 11/3/2-1 12/4/4-3 13/3/2-1 15/3/3-2 16/5/5-2 20/7/7-6",
    "accordion spoilt-matches": "3/95/5-2 4/89/9-6 15/95/5-2 23/95/9-8 29/95/9-8 55/93/5-2 78/95/6-3 86/88/7-6 108/93/6-3 137/92/4-1",
    "aces-high filled-from-an-ace-pile": "119/63/m1 317/63/m2 753/60/m2 944/61/m4 960/60/m1 1154/60/m3 1397/58/m3 1823/70/m4 2149/58/m1 2671/64/m2",
    "aces-high freed-too-few-discards": "49/63/m2 165/67/m2 216/63/m3 401/41/m2 441/66/m1 456/61/m1 462/57/m4 610/65/m1 687/59/m3 781/50/m4",
    "aces-high left-cards-under-an-ace": "441/59/m2 666/61/d 834/66/d 954/58/d 2217/59/d 2600/61/d 2863/54/m4 3116/52/d 3177/61/d 3277/46/m1",
    "aces-high passed-up-a-discard": "49/54/d 68/48/d 119/62/d 165/68/d 203/58/d 216/62/d 247/55/d 284/59/d 401/50/d 441/58/d",
    "aces-high wasted-an-empty-pile": "2/70/m1 49/61/m2 53/65/m2 68/62/m1 106/66/m2 119/66/m2 203/47/m1 247/68/m4 284/67/m1 401/63/m3",
    "klondike drew-too-soon": "23/65/d 28/33/d 45/49/d 52/34/d 70/65/d 80/64/d 206/34/d 273/55/d 312/56/d 382/58/d",
    "klondike dug-in-the-wrong-pile": "45/70/35 444/48/26 986/51/52 1052/12/17 1069/59/67 1821/53/65 1919/58/56 2021/68/23 2695/70/56 3025/51/53",
    "klondike left-a-card-down": "485/41/d 585/47/54 764/71/42 1000/74/21 1005/71/d 1080/59/d 1216/76/14 1377/65/62 1399/74/d 1650/43/d",
    "klondike missed-a-turn-up": "273/71/d 437/66/d 444/49/d 482/60/d 570/83/34 753/79/d 764/61/42 810/50/d 821/63/d 922/62/d",
    "klondike-draw3 changed-the-draws": "1/21/d 6/50/17 26/98/d/d/d/w5 27/83/d 47/57/wf 51/83/d/d/d/d/d/d/d/d/d/w3 52/26/w3 54/41/d/d/d/d/w3 62/25/d/d/d/d/d/d/d/w2 63/46/d",
    "klondike-draw3 dug-in-the-wrong-pile": "1/17/15 4/21/w1 8/49/23 18/59/31 21/52/41 24/75/w4 34/34/36 36/14/d/w7 39/21/d/d/d/d/d/d/d/d/d/d/w2 44/77/63",
    "klondike-draw3 missed-a-turn-up": "1/66/w2 8/58/d/d/d/d/d/w2 12/72/w1 15/20/d/d/d/d/d/d/d/d/d/d/d/w2 18/50/d/wf 21/53/d 27/100/d/d/d/w4 28/75/d 34/34/d/d/d/d/w7 36/28/w2",
    "klondike-draw3 played-before-looking": "1/6/w3 31/5/w3 38/5/w2 40/1/wf 47/12/w7 52/14/wf 54/9/wf 56/7/w1 62/2/wf 68/4/wf",
    "klondike-draw3 took-an-early-card": "6/56/17 9/66/fd7 12/35/d/w4 42/108/d/d/w4 59/83/d/d/d/d/d/w3 76/69/d/d/d/d/d/d/d/d/w3 89/117/d 96/97/61 113/134/w7 116/28/d/d/d/d/d/d/d/d/d/d/d/w1",
    "klondike-redeal dug-in-the-wrong-pile": "1/35/15 21/106/43 24/59/w4 25/90/d/d/d/d/d/d/d/d/d/d/d/d/d/w1 34/103/36 35/69/13 37/97/12 40/109/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/w7 44/90/62 45/162/32",
    "klondike-redeal missed-a-turn-up": "4/75/w1 6/145/17 8/25/d/d/w3 11/47/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/w4 12/100/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/w2 13/42/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/w5 20/118/13 21/106/d/d/d/d/d/d/d/d/d/d/w2 23/141/d/d/d/d/d/d/d/d/d/d/d/d/d/d/w4 25/93/d/d/d/d/d/w6",
    "klondike-redeal played-before-looking": "21/20/w2 53/27/w4 95/21/w6",
    "klondike-redeal played-the-wrong-stock-card": "6/120/17 14/141/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/w1 20/149/13 21/84/d/d/d/d/d/d/d/d/d/d/d/d/w2 65/123/fc1 72/55/d/d/d/d/d/d/d/d/d/d/w1 87/153/d/d/d/d/w7 89/229/62 96/219/61 141/190/16",
    "klondike-redeal took-a-place": "15/41/d/d/d/d/w1 27/32/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/w7 71/59/52 89/117/d/d/d/d/d/d/d/d/w1 111/31/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/d/w6",
}
