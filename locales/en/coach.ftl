### What the coach says. It says "move", never "swipe", since the player may be using keys or buttons.
### $tile, $other and $double are the values of tiles. $risk is a percentage.

## What a move does. Each has four forms: a hint, a comment, a second sentence, and a move that fails to.

merges_in_corner = { $form ->
    [hint] Move { direction } to merge two { $tile }s into a { $double } in the corner.
    [second] It also merges two { $tile }s in the corner.
    [lacking] Moving { direction } misses the chance to merge two { $tile }s in the corner.
   *[first] It merges two { $tile }s into a { $double } in the corner.
}
keeps_corner = { $form ->
    [hint] Move { direction } to keep your { $tile } in its corner.
    [second] It also keeps your { $tile } in its corner.
    [lacking] Moving { direction } pulls your { $tile } out of its corner.
   *[first] It keeps your { $tile } in its corner.
}
regains_corner = { $form ->
    [hint] Move { direction } to bring your { $tile } into a corner.
    [second] It also brings your { $tile } into a corner.
    [lacking] Moving { direction } misses the chance to bring your { $tile } into a corner.
   *[first] It brings your { $tile } into a corner.
}
# After such a move, the next one can usually slide the tile into a corner.
clears_way_to_corner = { $form ->
    [hint] Move { direction } to clear a way to the corner for your { $tile }.
    [second] It also clears a way to the corner for your { $tile }.
    [lacking] Moving { direction } misses the chance to clear a way to the corner for your { $tile }.
   *[first] It clears a way to the corner for your { $tile }.
}
on_edge = { $form ->
    [hint] Move { direction }, so that your { $tile } is not in the middle of the board.
    [second] It also leaves your { $tile } on an edge.
    [lacking] Moving { direction } leaves your { $tile } in the middle of the board.
   *[first] It leaves your { $tile } on an edge of the board.
}
# The row or column on that side of the board.
line = { $line ->
    [up] the top row
    [down] the bottom row
    [left] the left column
   *[right] the right column
}
keeps_row = { $form ->
    [hint] Move { direction } to keep your { $tile } in { line }.
    [second] It also keeps your { $tile } in { line }.
    [lacking] Moving { direction } pulls your { $tile } out of { line }.
   *[first] It keeps your { $tile } in { line }.
}
locks_row = { $form ->
    [hint] Move { direction }, so that { line } is full and holds your { $tile } in place.
    [second] It also leaves { line } full, which holds your { $tile } in place.
   *[first] It leaves { line } full, which holds your { $tile } in place.
}
leaves_gap = Moving { direction } leaves a gap in { line }.
leaves_pair = Moving { direction } leaves a pair in { line }, so it can still slide.
frees = { $form ->
    [hint] Move { direction } to break the wall of large tiles around your { $tile }.
    [second] It also breaks the wall around your { $tile }.
    [lacking] Moving { direction } leaves your { $tile } walled in by larger tiles.
   *[first] It breaks the wall of large tiles around your { $tile }.
}
merges = { $form ->
    [hint] Move { direction } to merge two { $tile }s.
    [second] It also merges two { $tile }s.
    [lacking] Moving { direction } misses the chance to merge two { $tile }s.
   *[first] It merges two { $tile }s.
}
# $pairs is 2 or more.
merges_pairs = { $form ->
    [hint] Move { direction } to merge { $pairs } pairs at once.
    [second] It also merges { $pairs } pairs at once.
    [lacking] Moving { direction } misses the chance to merge { $pairs } pairs at once.
   *[first] It merges { $pairs } pairs at once.
}
lines_up = { $form ->
    [hint] Move { direction }, so that two { $tile }s are next to each other.
    [second] It also leaves two { $tile }s next to each other.
    [lacking] Moving { direction } misses the chance to get two { $tile }s next to each other.
   *[first] It leaves two { $tile }s next to each other, ready to merge.
}
makes_second = { $form ->
    [hint] Move { direction } to make a second { $tile } next to the first.
    [second] It also makes a second { $tile } next to the first.
    [lacking] Moving { direction } misses the chance to make a second { $tile } next to the first.
   *[first] It makes a second { $tile } next to the first, ready to merge.
}
beside = { $form ->
    [hint] Move { direction }, so that your { $tile } is next to your { $double }.
    [second] It also leaves your { $tile } next to your { $double }.
    [lacking] Moving { direction } leaves your { $tile } apart from your { $double }.
   *[first] It leaves your { $tile } next to your { $double }.
}
joins_pair = { $form ->
    [hint] Move { direction } to bring together two { $tile }s that are now apart.
    [second] It also brings together two { $tile }s that are now apart.
    [lacking] Moving { direction } misses the chance to bring two { $tile }s together.
   *[first] It brings together two { $tile }s that were apart.
}
joins = { $form ->
    [hint] Move { direction } to bring your { $tile } and your { $other } together.
    [second] It also brings your { $tile } and your { $other } together.
   *[first] It brings your { $tile } and your { $other } together.
}
moves_only = { $form ->
    [hint] Move { direction }, so that every tile larger than { $tile } stays where it is.
    [second] It also leaves every tile larger than { $tile } where it is.
   *[first] It leaves every tile larger than { $tile } where it is.
}
merges_beside = { $form ->
    [hint] Move { direction } to merge two { $tile }s into a tile next to your { $other }.
    [second] It also merges two { $tile }s into a tile next to your { $other }.
    [lacking] Moving { direction } misses the chance to merge two { $tile }s into a tile next to your { $other }.
   *[first] It merges two { $tile }s into a tile next to your { $other }.
}
gathers = { $form ->
    [hint] Move { direction } to slide your tiles toward your { $tile }.
    [second] It also slides your tiles toward your { $tile }.
    [lacking] Moving { direction } does not slide your tiles toward your { $tile }.
   *[first] It slides your tiles toward your { $tile }.
}
later_merge = { $kind ->
    [alone] get a second { $tile } and merge it
   *[pair] merge two { $tile }s
}
sets_up = { $form ->
    [hint] Move { direction } for a better chance to { later_merge } soon.
   *[first] It gives a better chance to { later_merge } soon.
}

## What a move risks

risk_at_once = { $risk ->
    [100] Moving { direction } ends the game at once.
    [90] Moving { direction } ends the game at once 9 times in 10.
   *[other] Moving { direction } ends the game at once 1 time in 10.
}
risk_soon = { $risk ->
    [100] Moving { direction } is sure to jam the board within five moves.
   *[other] After moving { direction }, the risk of a jam within five moves is { $risk }%.
}
risk_of_forced_move = After moving { direction }, the risk is { $risk }% that the next move has to pull your { $tile } out of its corner.
delays_merge = { $moves ->
    [1] Moving { direction } cuts your chance to { later_merge } on the next move from { $better }% to { $worse }%.
   *[other] Moving { direction } cuts your chance to { later_merge } in the next { moves } from { $better }% to { $worse }%.
}
crowds_later = { $cells ->
    [one] Moving { direction } crowds the board: { moves } later you can have about { $cells } free cell instead of { $better }.
   *[other] Moving { direction } crowds the board: { moves } later you can have about { $cells } free cells instead of { $better }.
}
traps = Moving { direction } walls in your { $tile } among larger tiles.
no_plain_fault = Moving { direction } leaves a board that is harder to play on.

## The rest of a hint

swipe = Move { direction }.
only_move = Move { direction }, as no other move is possible.
makes = Move { direction } to make { $tile }.
makes_too = Moving { direction } makes { $tile } too.
own_risk = { $risk ->
    [100] No move can save this game.
    [90] Even so, the new tile ends the game 9 times in 10.
   *[other] Even so, the new tile ends the game 1 time in 10.
}
must_leave_corner = No move keeps your { $tile } in its corner.
worth_leaving_corner = Here it is worth taking your { $tile } out of its corner.
only_bad = Any move but { direction } is fine.
only_bad_corner = Any move but { direction } is fine: { direction } pulls your { $tile } out of its corner.
only_bad_row = Any move but { direction } is fine: { direction } pulls your { $tile } out of { line }.
as_good = Moving { direction } is about as good.
all_as_good = Any other move is about as good.

## The numbers

aim_make = Chance to make { $tile }
aim_last = Chance to last five more moves
chance_of_move = { direction } { $percent }%
# $aim is one of the two above, and $moves is a list of those.
chances = { $aim }: { $moves }.

## A move that was played

was_only_move = It was the only move.
was_better = Moving { direction } was better.
as_good_as_best = That is about as good as moving { direction }.
remark_inaccuracy = Inaccuracy.
remark_mistake = Mistake.
remark_blunder = Blunder.
luck_fatal = A { $tile } landed at row { $row }, column { $column } and ended the game. The risk was only { $risk }%.
luck_forcing = A { $tile } landed at row { $row }, column { $column }, and you could only move { direction }.
luck_awkward = A { $tile } landed at row { $row }, column { $column }, where it was badly in the way.

## What ended the game

ending_fatal = { $risk ->
    [100] Your last move, { direction }, was sure to end the game, and a new { $tile } jammed the board.
   *[other] Your last move, { direction }, took a { $risk }% risk, and a new { $tile } jammed the board.
}
ending_safer = { $risk ->
    [0] Moving { direction } was safe.
    [10] Moving { direction } had a risk of only 10%.
   *[other] Moving { direction } had a smaller risk, of { $risk }%.
}
# $moves is how many more moves the game lasted.
ending_turning_point = { $moves ->
    [0] The game was lost at your last move.
   *[other] Move { $number } was the turning point, and the game ended { moves } later.
}
ending_fatal_luck = { $risk ->
    [10] It was bad luck. Your last move was sound, but a new { $tile } jammed the board. That happens 1 time in 10.
   *[other] By your last move the board was too full to save, and a new { $tile } jammed it.
}
ending_earlier_luck = It was bad luck. Move { $number } was sound, but a new { $tile } landed in a bad place, and the board jammed { moves } later.

## One thing to change. $good and $bad are tenths of all moves.

lapses_in_occasions = { $lapses ->
    [one] { $lapses } time in { $occasions }
   *[other] { $lapses } times in { $occasions }
}
good_tenths = { $good ->
    [0] less than 1 move in 10
    [one] { $good } move in 10
    [10] nearly every move
   *[other] { $good } moves in 10
}
bad_tenths = { $bad ->
    [0] less than 1 move in 10
    [one] { $bad } move in 10
    [10] nearly every move
   *[other] { $bad } moves in 10
}
habit_figure = { $habit ->
    [no-corner] Your largest tile was in a corner for { good_tenths }.
    [leaves-corner] When you had the choice, you pulled it out of its corner { lapses_in_occasions }.
    [breaks-row] When you had the choice, you pulled a large tile out of its line { lapses_in_occasions }.
    [leaves-row-open] The line of your largest tile was full and still for { good_tenths }.
    [traps-tiles] A small tile was walled in by larger ones for { bad_tenths }.
    [skips-merges] When one move merged more than another, you chose fewer merges { lapses_in_occasions }.
    [risks-forced-move] When you had the choice, you risked being forced out of your corner { lapses_in_occasions }.
    [breaks-chain] Your tiles of 256 and more lay in one chain, each beside the next smaller, for { good_tenths }.
   *[takes-risks] When one move was safer than another, you took the risk of a jam { lapses_in_occasions }.
}
habit_advice = { $habit ->
    [no-corner] Pick one corner, and use the two moves toward it whenever you can.
    [leaves-corner] Before each move, check that the corner tile will stay put.
    [breaks-row] Keep them along one edge, and do not move away from that edge.
    [leaves-row-open] Fill that line with four different tiles, so that it cannot slide.
    [traps-tiles] Keep a free cell or a small neighbour beside each small tile.
    [skips-merges] Merge as many pairs as you can, so long as your corner stays put.
    [risks-forced-move] Avoid full lines with no pair and nothing beyond them, and do not clear too many tiles at once.
    [breaks-chain] After each large merge, put the new tile beside the next larger one before you build on.
   *[takes-risks] With three free cells or fewer, choose a move that leaves two equal tiles next to each other.
}
short_figure = { $habit ->
    [no-corner] { good_tenths }
    [leaves-row-open] { good_tenths }
    [breaks-chain] { good_tenths }
    [traps-tiles] { bad_tenths }
   *[other] { lapses_in_occasions }
}
# $before and $after are short figures.
trend_same_habit = Last game it was { $before }.
trend_earlier_habit = Your last focus, “{ $title }”, went from { $before } to { $after }.
trend_progress = That is real progress!
habit_in_earlier_games = It did not occur in this game, so here is the count over your last { $games } games.
clearest_case = The clearest case was at move { $number }.
sound_title = A sound game
sound_game = The coach found no mistake.
sound_in_corner = The coach found no mistake, and your largest tile was in a corner for { good_tenths }.
nothing_to_judge = There is no move to judge yet.
scattered_title = No one habit stands out
scattered = Start with move { $number }, which cost most.

## The level

level = Play like this usually makes { $tile }.
