"""The duration of every animation that Python starts, in milliseconds at normal speed."""

SCALE = {"slow": 1.5, "normal": 1.0, "fast": 0.4, "instant": 0.0}
HURRIED = 0.2  # the scale after a tap, until a person is to move

PAIR_DELAY, PAIR_GLOW = 50, 400

DECK_LIFT, DECK_TRAVEL, DECK_SUSPENSE, DECK_FLIP, DECK_SETTLE = 150, 250, 200, 350, 150
DISCARD_LIFT, DISCARD_TRAVEL, DISCARD_SETTLE = 80, 200, 80
RING = 450

SHUFFLE, DEAL_FLIGHT, DEAL_GAP, DEAL_ROUND = 450, 340, 55, 1150
FLIP, FLIP_GAP = 300, 70
RIVALS_PEEK, SWEEP = 520, 420
REVEAL_GAP, REVEAL_PAUSE, REVEAL_SUSPENSE = 190, 160, 650  # where cards are private
SWAP, DISCARD = 450, 260
GLANCE = 140
KNOCK, EARLY_KNOCK_GAP, WENT_OUT = 520, 260, 450
GLIDE = 320
CONFETTI, CHIP_LIT = 2600, 1400
RESULTS_ENTER, PLACES, RACE, CROWN, CROWN_GAP = 320, 600, 1300, 560, 140
REMARK = 1900
REPLAY_PAUSE = 500  # between moves while a replay plays

TALLY_PAUSE = 300
TALLY_SEAT, TALLY_CARD, TALLY_COLUMN, TALLY_PAIR, TALLY_BONUS, TALLY_FINAL = 120, 200, 150, 400, 550, 600
TALLY_BETWEEN_SEATS = 500
TALLY_OVERLAP = 0.6  # the share of a pause, or of a pair, that passes under the next beat
TALLY_BUDGET = 9000  # for four hands of six cards; more cards get more in proportion
TALLY_LONGEST = 10_500  # for four hands of any size; more hands get more in proportion
QUICK_TALLY = 400
PAIR_LABEL, BADGE, BOUNCE, FINAL_POP = 600, 260, 200, 380

# These are about eyes and fingers, so no speed setting scales them.
PEEK_TURN = 240
PRIVATE_WORDS = 1900  # a screen reader's line about a private card stays in the page for this long
AFTER_TALLY = 900  # a tap that was meant to skip the tally must not land on what takes its place
SHAKE, ANSWER = 280, 4000  # for a card that cannot be played
