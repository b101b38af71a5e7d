### Words that the game shares with the other pages. docs/how-to.md says how to add a sentence.

## Pieces that other messages refer to

direction = { $direction ->
    [up] up
    [down] down
    [left] left
   *[right] right
}
points = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
sentence_separator = { " " }
list_separator = { ", " }
percent = { $percent }%

## Buttons and labels

undo = Undo
move_button = Move { direction }
hint = Hint
copy_result = Copy result
share_result = Share result
learn = Learn
review = Review
coach = Coach
your_games = Your games
retry = Retry
dismiss = Dismiss
copy_link = Copy link
link_to_copy = Link to copy
score_label = Score
moves_label = Moves
points_gained = +{ $digits }
tiles_table = Tiles
empty_cell = empty

## The board, for a screen reader. $tiles, $cells and $directions are lists.

new_tile = New { $tile } at row { $row }, column { $column }.
merged = Merged { $tiles }.
result = { points } in { moves }.
score_is = Score { $score }.
tile_at = { $tile } at row { $row }, column { $column }
opening_tiles = { $tiles }.
read_row = Row { $row }: { $cells }.
read_column = Column { $column }: { $cells }.
open_directions = Open: { $directions }.
blocked_move = Blocked { direction }.
no_move = No move.

## The one thing to change, which a review names and the next game repeats

habit_title = { $habit ->
    [no-corner] Give your largest tile a corner
    [leaves-corner] Keep your largest tile in its corner
    [breaks-row] Keep your large tiles in one line
    [leaves-row-open] Lock your corner with a full line
    [traps-tiles] Do not wall in small tiles
    [skips-merges] Merge to keep room
    [risks-forced-move] Always leave yourself a safe swipe
    [breaks-chain] Keep your large tiles in one chain
   *[takes-risks] Slow down on a crowded board
}

## Downloads and the clipboard

loading_coach = Loading the coach: { $percent }%
coach_failed = The coach could not be loaded. Check your connection and retry, or reload. You can play on.
rough = Rough figures: an endgame table did not load.
copy_refused = The browser refused to copy. Here is the link:

## Why a link was refused

seed_empty = The seed is empty. It must be a whole number.
seed_not_a_digit = The seed must be a whole number, and “{ $symbol }” is not a digit.
seed_too_large = The seed is too large. The largest is { $largest }.
position_length = A position has 16 characters, and this one has { $length }.
position_symbol = A position uses only the characters 0 to 9 and a to h, not “{ $symbol }”.
position_empty = The position is empty. It needs at least one tile.
position_too_large = The position’s tiles are too large: together they could make a tile above { $tile }.
# $name is a part of the address, such as "seed".
link_repeated = It gives more than one { $name }.
link_not_a_run = What follows “run=” is not a saved run.
link_newer = The link is in version { $version } of the format, from a newer release. Reload while online to update the game.
link_cut = The link is cut short. Copy the whole of it and try again.
link_changed = The link is damaged: its checksum does not match.
too_many_moves = It holds more than { $limit } moves, which no game can.
illegal_move = Move { $number } is illegal: no tile can move { direction } there.
