import json
import random
import re

import pytest

from games import api
from games.card_files import layouts, writing
from games.card_files.card_text import BadCards
from games.cards import HIDDEN, PACK, from_names, names, shuffled
from games.play import actions
from games.registry import GAMES
from games.store import scores
from tests.rules.test_properties import cards_of
from tests.support import (
    do,
    every_game,
    past_games,
    random_walk,
    record_after,
    run,
    save_game,
    saved,
    start,
)

KLONDIKE, DEAL_1 = GAMES["klondike"], start("klondike", 1)
TEXT = """\
Stock: 4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
Waste:
Foundations:
1: QH
2: <7H> TS
3: <5D> <9S> 5C
4: <JC> <KC> <KH> 4C
5: <9H> <KD> <QC> <KS> 3C
6: <2D> <5H> <AD> <2S> <QD> AH
7: <JD> <7C> <5S> <3H> <9D> <JS> AS"""
STOCK, *_ = LINES = [line.partition(":")[2].strip() for line in TEXT.splitlines()]
PILES = "\n".join(LINES[3:])
ROWS = """\
QH 7H 5D JC 9H 2D JD
TS 9S KC KD 5H 7C
5C KH QC AD 5S
4C KS 2S 3H
3C QD 9D
AH JS
AS
"""
JSON = writing.show(DEAL_1, KLONDIKE, "solvitaire")
DIGITS = writing.show(DEAL_1, KLONDIKE, "digits")
MARKED = f"Foundations: H-0 C-0 D-0 S-0\nTalon: ==> {STOCK} <==\n" + re.sub("(?m)^", ": ", PILES)
GOOD = {
    "text": TEXT,
    "BOM, CRLF and lower case": "\ufeff" + TEXT.lower().replace("\n", "\r\n"),
    "tens, symbols and commas": re.sub(
        r"\b(\w)([CDHS])\b(>?)",
        lambda m: f"{m[1].replace('T', '10')}{'♣♦♥♠'['CDHS'.index(m[2])]}{m[3]},",
        TEXT,
    ),
    "title, comments and blank lines": f"My 2H deal\n\n# hard\n{TEXT}  # the end".replace(
        "\n", "\n\n"
    ),
    "comments that start with ##": f"## AH first\n########\n{TEXT} ## the end",
    "a space in the stock's first card": TEXT.replace("4H", "4 H"),
    "no empty places": TEXT.replace("Waste:\nFoundations:\n", ""),
    "one pair of brackets a pile": TEXT.replace("> <", " "),
    "no brackets": re.sub("[<>]", "", TEXT),
    "wrapped": TEXT.replace(" 7D", "\n7D"),
    "wrapped pysol": f"Talon: {STOCK}\n{PILES}".replace(" 7D", "\n7D"),
    "other labels": TEXT.replace("1:", "1.").replace("2:", "Column 2:").replace("3:", "3)"),
    "pysol": f"Talon: {STOCK}\n{PILES}",
    "Klondike-Solver's pysol": MARKED,
    "bare piles, then the stock": f"{re.sub('[<>]', '', PILES)}\n{STOCK}",
    "rows": ROWS + STOCK,
    "the stock, then rows": f"{STOCK}\n{ROWS}",
    "one line": " ".join((ROWS + STOCK).split()),
    "json": JSON,
    "json from a forum": f"```json\n{JSON}\n```",
    "json in capitals": json.dumps(json.loads(JSON.upper()), indent=3),
    "json in lower case, titled": f"Deal 1\n{JSON.lower()}",
    "json with numbers": JSON.replace('"Q', '"12').replace('"A', '"1'),
    "digits": f"Tuesday\n{DIGITS[:80]}\n{DIGITS[80:]}\n",
}
BAD = {
    "line 5: 4H is repeated, here and in line 1; missing: TS": TEXT.replace("TS", "4H"),
    "51 cards, not 52; missing: 6H": TEXT.replace(" 6H", ""),
    "line 5: 7H is face down on top of pile 2": TEXT.replace("<7H> TS", "TS <7H>"),
    "line 6: 9S is face down above a face-up card": TEXT.replace("<5D>", "5D"),
    "line 6: 5C cannot lie on 9S": TEXT.replace("<9S>", "9S"),
    "line 4: 'QX' has no such suit": TEXT.replace("QH", "QX"),
    "line 4: .. is face down on top of pile 1": TEXT.replace("QH", "??"),
    "line 6: pile 4 stands where pile 3": TEXT.replace("3:", "4:"),
    "line 11: there is a second Stock": TEXT + "\nStock: AH",
    "has 7 piles, not 6": TEXT.rpartition("\n")[0],
    "Redealt: yes needs a game that has redeals": TEXT + "\nRedealt: yes",
    "line 1: 'Deck:' .* labels Stock": TEXT.replace("Stock", "Deck"),
    "line 5: .* <8C> is face down": TEXT.replace("<7H>", "[7H]"),
    "24 cards at most": TEXT.replace("<JD> ", "").replace("Waste:", "Waste: JD"),
    "Redealt is yes or no": TEXT + "\nRedealt: twice",
    "line 2: .. is face down in the waste": TEXT.replace("Waste:", "Waste: ??"),
    "line 9: AH is repeated, here and in the foundations": TEXT.replace(" 2H", "").replace(
        "Foundations:", "Foundations: 2H"
    ),
    "line 1: 4H is in no pile": TEXT.replace("Stock:", ""),
    "line 2: 6H is in the discards, and Klondike has none": TEXT.replace(
        " 6H\nWaste:", "\nDiscards: 6H"
    ),
    "pile 1 is dealt only 0 cards face down": TEXT.replace(" 6H", "").replace("1:", "1: <6H>"),
    "hides its face-down cards as ##": json.dumps(
        json.loads(re.sub(r'"\w+[cdhs]"(?=,)', '"##"', JSON)), indent=4
    ),
    "line 1: pile 0 stands .* forms that are read are text, pysol": "0:\n1: QH\n2: TS -7H",
    "line 11: 'CARDſ:' is not a card": TEXT + "\nCARDſ: 52",
    "line 10: 'Aſ' has no such suit": TEXT.replace("AS", "Aſ"),
    "rich text, and must be saved as plain": "{\\rtf1\\ansi\n" + TEXT.replace("\n", "\\\n") + "}",
    "155 digits": DIGITS[1:],
    "card 1, '145'": "145" + DIGITS[3:],
    "line 1: the JSON is cut off": JSON[:90],
    "pile 1: 'ZZ' is not a card": JSON.replace("QH", "ZZ"),
    "pile 1 must hold lists of cards": JSON.replace('"QH"', "9" * 5000),
    "nested too deeply|must hold": '{"stock":' + "[" * 30_000 + "]" * 30_000 + "}",
}


@pytest.mark.parametrize("form", GOOD)
def test_every_usual_form_gives_the_same_position(form):
    assert layouts.parse(GOOD[form], KLONDIKE) == DEAL_1


@pytest.mark.parametrize("form", ["text", "json", "one line"])
def test_what_windows_powershell_writes_is_read(tmp_path, form):
    path = tmp_path / "known.txt"
    path.write_text(GOOD[form] + "\n", "utf-16", newline="\r\n")
    assert layouts.read(str(path), KLONDIKE) == DEAL_1


def test_the_foreign_forms_are_written_as_their_programs_read_them():
    assert writing.show(DEAL_1, KLONDIKE, "pysol") == GOOD["pysol"]
    assert DIGITS.startswith("123073052111") and DIGITS.endswith("023063")
    assert json.loads(JSON)["tableau piles"][1] == ["7h", "10S"]
    assert json.loads(JSON)["stock"][-1] == "4H"


def test_klondike_solvers_board_is_read_in_mid_game():
    text = """\
Foundations: H-Q C-K D-T S-J
Talon: KS JD ==> QD <==
: KD
:
: <KH> QS
:
:
:
:"""
    position = layouts.parse(text, KLONDIKE)
    assert position.foundations == (13, 10, 12, 11)
    assert (names(position.waste), names(position.stock)) == ("JD KS", "QD")
    assert list(map(names, position.up)) == ["KD", "", "QS", "", "", "", ""]


def test_klondike_solvers_waste_starts_with_the_card_that_was_drawn_last():
    text = MARKED.replace("==> 4H AC 4D", "4D AC 4H ==>")
    assert layouts.parse(text, KLONDIKE) == DEAL_1.play("d").play("d").play("d")


def test_solvitaires_foundations_are_written_flat_and_read_either_way():
    position = DEAL_1.play("6f").play("7f")
    fields = json.loads(writing.show(position, KLONDIKE, "solvitaire"))
    assert fields["foundations"] == ["AH", "AS"]
    fields["foundations"] = [[], [], ["AH"], ["AS"]]
    assert layouts.parse(json.dumps(fields), KLONDIKE) == position


def test_solvitaires_accordion_lies_left_to_right():
    position = layouts.parse('{"accordion": ["4C", "10c", "9H"]}', GAMES["accordion"])
    assert (list(map(names, position.piles)), position.stock) == (["4C", "TC", "9H"], ())


@pytest.mark.parametrize("cause", BAD)
def test_a_refusal_names_the_cause(cause):
    with pytest.raises(BadCards, match=cause):
        layouts.parse(BAD[cause], KLONDIKE)


@pytest.mark.parametrize("draws", [0, 3, 11, 24])
def test_a_table_as_line_mode_prints_it_is_refused_with_what_to_write(draws):
    table = "\n".join(record_after("klondike", 1, "d" * draws).position.lines())
    with pytest.raises(BadCards, match=r"line 1: the stock is only counted; write \?\? for each"):
        layouts.parse(table, KLONDIKE)


@pytest.mark.parametrize(
    "text, cause",
    [
        (TEXT.replace(STOCK, "24"), "line 1: the stock is only counted"),
        (TEXT.replace(STOCK, "12 cards # or so"), "line 1: the stock is only counted"),
        (TEXT.replace(STOCK, "## " * 24), "line 1: ## starts a comment"),
        (re.sub("<..>", "##", TEXT).replace("\n", "\r\n"), "line 5: ## starts a comment"),
        (re.sub("<..>", "##", GOOD["pysol"]), "line 3: ## starts a comment"),
        (TEXT.replace("Waste:", "Waste: 21"), "line 2: '21' is a number"),
    ],
    ids=range(6),
)
def test_a_count_or_a_back_is_refused_with_what_to_write(text, cause):
    with pytest.raises(BadCards, match=rf"{cause}.* write \?\? for each"):
        layouts.parse(text, KLONDIKE)


READ = {form: GOOD[form] for form in ("text", "pysol", "json", "rows", "one line")}
READ["digits"] = DIGITS
NOT_READ = {
    "run together": "".join(STOCK.split()),
    "suit first": STOCK[::-1],
    "numbers": " ".join(map(str, PACK)),
}


@pytest.mark.parametrize("second", READ)
@pytest.mark.parametrize("first", READ | NOT_READ)
def test_a_deal_is_never_taken_for_the_title_of_another(first, second):
    with pytest.raises(BadCards, match="one deal|second deal"):
        layouts.parse(f"{(READ | NOT_READ)[first]}\n{READ[second]}", KLONDIKE)


@pytest.mark.parametrize("title", ["Game 12345678901234567890", "Stuck with 7C on 8H", "617"])
def test_a_title_may_hold_a_long_number_or_name_a_card(title):
    for form in "text", "pysol", "json":
        assert layouts.parse(f"{title}\n{GOOD[form]}", KLONDIKE) == DEAL_1


@pytest.mark.parametrize("name", ["accordion", "aces-high"])
def test_a_plain_list_is_dealt_as_a_pack_in_the_other_games(name):
    assert layouts.parse(names(shuffled(5)).replace(" ", ","), GAMES[name]) == start(name, 5)


@pytest.mark.parametrize("on_table", [0, 5])
def test_an_aces_high_stock_is_whole_draws_after_the_first(on_table):
    text = f"1: {names(PACK[:on_table])}\n2:\n3:\n4:\nStock: {names(PACK[on_table:])}"
    with pytest.raises(BadCards, match=f"the stock holds {52 - on_table} cards"):
        layouts.parse(text, GAMES["aces-high"])


@pytest.mark.parametrize(
    "game, text, cause",
    [
        ("aces-high", f"1:\n2:\n3:\n4:\nDiscards: {names(PACK)}", "AC is never discarded"),
        ("aces-high", f"1: {names(PACK)}\n2:\n3:\n4:", "no pile can hold more than 13"),
        ("aces-high", "1: ??\n2:\n3:\n4:", "line 1: .. is face down outside the stock"),
        ("accordion", "1: AH\n2:\n3: 2H", "pile 2 is empty"),
        ("accordion", "1: AH\n2: 2H", "add a line Cards: 2"),
        ("accordion", "1: AH\n2: 2H\nCards: 3", "says '3', but it holds 2 cards"),
        ("accordion", GOOD["pysol"], "a numbered line for each pile"),
    ],
    ids=range(7),
)
def test_the_other_games_refuse_what_play_could_not_reach(game, text, cause):
    with pytest.raises(BadCards, match=cause):
        layouts.parse(text, GAMES[game])


@every_game
def test_what_is_shown_reads_back(game):
    for deal in range(1, 6):
        for position in random_walk(game, deal):
            assert layouts.parse(writing.show(position, game), game) == position
            if game.family == "klondike":
                again = layouts.parse(writing.show(position, game, "solvitaire"), game)
                assert again[:-1] == position[:-1]


@pytest.mark.parametrize("cards", ["3H 4D 3H", "AH " * 52])
def test_accordion_layouts_hold_any_pack(cards):
    game = GAMES["accordion"]
    position = game.start(from_names(cards)).after("d")
    assert layouts.parse(writing.show(position, game), game) == position


@every_game
def test_unknown_cards_give_the_hint_of_real_play(game):
    for position in list(random_walk(game, 3, 90))[:: 30 if game.name == "accordion" else 9]:
        typed = writing.show(position.blanked(), game).replace("\nRedealt: yes", "")
        assert api.hint(layouts.parse(typed, game)) == api.hint(position)


@every_game
def test_a_mutated_file_gives_a_whole_position_or_a_refusal(game):
    chance, read = random.Random(game.name), 0
    texts = [writing.show(position, game) for position in list(random_walk(game, 2))[::20]]
    texts += GOOD.values() if game is KLONDIKE else ()
    bits = [*'<>?:,"[]{}\\#\n 019AKTHs\x00é²ſİ', "??", "Waste:", "null", "1e999"]
    for _ in range(3000 if game is KLONDIKE else 500):
        text = chance.choice(texts)
        for _ in range(chance.randint(1, 2)):
            at, other = chance.randrange(len(text)), chance.randrange(len(text))
            insert = chance.choice([chance.choice(bits), "", text[other : other + 3]])
            text = text[:at] + insert + text[at + chance.choice([0, 1, 3, 30]) :] or "x"
        try:
            position = layouts.parse(text, game)
        except BadCards as refusal:
            assert "\n" not in str(refusal)
            continue
        if game.any_pack and ":" not in text:  # With no label left, it is a pack of any size.
            continue
        read += 1
        cards = cards_of(game, position)
        named = [card for card in cards if card != HIDDEN]
        assert len(cards) == 52 and len(set(named)) == len(named) and set(named) <= set(PACK), text
        position.moves()
    assert read > 10


def test_a_layout_is_played_like_any_game_but_stays_out_of_the_scores():
    layout = DEAL_1.after("6f")
    save_game("klondike", 0, "d" * 24, layout=layout)
    assert saved("klondike").positions[0] == layout
    do(save_game("klondike", None, ""), actions.leave, answer="f")
    (entry,) = past_games()
    assert (entry.deal, entry.helped, entry.ending, scores.read()[0]) == (None, True, "lost", [])
    assert json.loads(run("--review", "--json").stdout)["score"] == 1


def test_the_command_line():
    assert run("--show", "--layout", "-", typed=ROWS + STOCK).stdout == TEXT + "\n"
    assert "# 2: <7H> TS\n" in run("--solve", "--deal", 1).stdout
    unknown = re.sub("<..>", "??", TEXT)
    assert run("--hint", "--layout", "-", typed=unknown).stdout == run("--hint", "--deal", 1).stdout
    for mode in "--solve", "--review", "--text":
        done = run(mode, "--layout", "-", typed=unknown)
        assert done.returncode == 2 and "some are ??" in done.stderr
    assert "larger than 64 KB" in run("--show", "--layout", "-", typed="[" * 10**6).stderr


def test_only_the_command_line_says_how_digits_were_read(capfd):
    done = run("--show", "--layout", "-", typed=DIGITS)
    assert done.stdout == TEXT + "\n"
    (remark,) = done.stderr.splitlines()
    assert "3 for hearts and 4 for spades" in remark and "KSolve" in remark
    assert run("--show", "--layout", "-", typed=TEXT).stderr == ""
    assert run("--show", "digits", "--deal", 1).stderr == ""
    assert api.layout("klondike", DIGITS) == DEAL_1 and capfd.readouterr() == ("", "")


def test_four_aces_in_the_stock_have_only_to_be_drawn():
    text = f"1:\n2:\n3:\n4:\nStock: {names(PACK[:4])}\nDiscards: {names(PACK[4:])}"
    result = json.loads(run("aces-high", "--solve", "--json", "--layout", "-", typed=text).stdout)
    assert (result["verdict"], result["moves"]) == ("winnable", ["d"])
