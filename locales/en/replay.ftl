### The replay page, where games are reviewed and practised.

replay_title = Review · 2048
replay_title_with_score = Review, { points } · 2048
replay_heading = Review
replay_board = Review board
final_score = Final score
play_from_here = Play from here
back_to_review = Back to the review
said_link_copied = Link copied.

## The comment and the four moves

this_move = This move
move_number = Move { $number }
after_move = After move { $number }
# "Move" is for a screen reader, and only the direction is in sight.
move_card_html = <span class="unseen">Move </span>{ direction }
card_blocked = blocked
card_played = played
card_tried = tried
card_best = best
card_as_good = as good
grade = { $grade ->
    [forced] Forced
    [best] Best
    [good] Good
    [inaccuracy] Inaccuracy
    [mistake] Mistake
   *[blunder] Blunder
}
you_played = { grade }: you moved { direction }
last_move_grade = Your last move: { grade }
best_here = The best move here
now_move = From here, move { direction }.
stuck_heading = Game over
stuck = No move changes this board.
stuck_by_bad_luck = That was bad luck.
then_bad_luck = Then came bad luck.
now_stuck = Now no move is left.
# $aim is "Chance to make 2048", or the like.
odds_caption_next_move = { $aim }, for your next move
about_odds_make = Each number is how often a steady computer player, who never slips, goes on to make { $tile } after that move. Your own chance may differ.
about_odds_coach = Each number is how often the coach itself goes on to make { $tile } after that move. Your own chance may differ.
about_odds_last = Each number is the chance that five more moves can follow that move, with the best play.
about_odds_equal = Moves within two points of the best are about equal.
show_sequel = Show what follows
sequel_of_played = After moving { direction }
sequel_of_better = After moving { direction } instead
sequel_length = +{ moves }
sequel_about = The next moves typically go like this, with good play.
# A heading that ends in one of these marks is a sentence already.
sentence_endings = !?

## Opening and saving

opener_heading = Open a game or a backup
choose_file = Choose a replay or a backup, or drop one on this page
paste_here = Or paste a link, a replay, a board or a backup
open_pasted = Open
save_verse = Save as Verse file
said_opened = Opened a game of { result }
said_saved = Saved as { $name }.
cannot_open = This cannot be opened.
cannot_save = This cannot be saved.
bad_goal = The drill’s goal is not a tile from 4 to 131072 or “last20”, so it has the usual one.
no_game_yet = No game is open yet. Choose a file or paste one below.
file_unreadable = The browser could not read that file. Is it a folder?

## Why a file or pasted text was refused

file_empty = It is empty.
file_too_large = It is too large: the limit is { $megabytes } MB.
file_wrong_kind = It is not a replay, link or board that we read. We read our own links, Verse replays, RPL1 replays, position codes, sixteen numbers, and the original game’s gameState.
file_board_size = Its board size is { $size }, and only 4x4 games can be shown.
file_mode = It is a game of mode { $mode }, and only the classic rules are known.
file_cut = The replay is cut short: its last record is incomplete.
# A replay holds its two opening tiles, and then its moves.
record = { $record ->
    [opening] Opening tile { $number }
   *[move] Move { $number }
}
file_lost_symbol = { record } has lost a character to a change of text encoding. Open the original file instead.
file_stray_symbol = { record } holds the character “{ $symbol }”, which no replay uses.
file_bad_tile = { record } is illegal: its new tile is not a 2 or a 4 on the board.
file_taken_cell = { record } is illegal: its new tile lands on a cell that is taken.
file_not_from_two_tiles = A Verse replay must open with two small tiles, and this game starts from a set position. Its link keeps it whole.
file_cell_count = A board has 16 cells, and this one has { $cells }. Write 0 for an empty cell.
file_row_length = A row has 4 cells, and row { $row } has { $cells }. Write 0 for an empty cell.
file_ambiguous = Its cells can be told apart in two ways, which give different boards. Put one kind of mark between cells, and write 0 for an empty cell.
file_not_a_tile = Row { $row }, column { $column } holds “{ $text }”, which is no tile. A tile is 2, 4, 8 and so on, up to 131072.
file_checksum = The replay is damaged or cut short: its checksum does not match.
file_nothing_to_undo = The replay undoes a move that it never made.
file_board_replaced = The replay sets up another board before move { $number }, so it is not one game.
file_other_json = It is another program’s JSON data, with no replay that we read. Export one game from that program as a replay.
file_unknown_record = Move { $number } is of a kind that the classic game does not have.
file_is_own_csv = This is a list of scores for a spreadsheet, and it holds no moves. To move your games, use Back up in Settings.
backup_cut = The backup is cut short, so nothing was restored. Copy the whole of it and try again.
backup_damaged = The backup is damaged: its checksum does not match. Nothing was restored.
backup_newer = The backup is from a newer release, so nothing was restored. Reload while online to update the game.
backup_too_large = The file is too large: the limit is { $replay } MB for a replay, and { $backup } MB for a backup.

## The game

game_mode = In the game
game_mode_keys = Page Up and Page Down step ten moves, and Home and End go to either end. Space plays and pauses.
no_game_heading = No game is open
no_game = Open a game below, or set up a board from More.
not_reviewed_heading = What would the coach say?
not_reviewed = Review grades every move, and finds one thing to change.
playing = Playing
playing_fast = Pause to see what the coach says.
step_back = Step back
step_forward = Step forward
play = Play
play_moves = Play the moves
pause = Pause
move_slider = Move
playback_speed = Speed, in moves a second
moves_a_second = { $moves }/s
previous_mistake = Previous mistake
next_mistake = Next mistake
said_opening = Move { $number } of { $last }. { points }.
# $turn is one or two sentences on the merges and the new tile.
said_place = Move { $number } of { $last }: { direction }. { $turn } { points }.
said_next_move = Now for the next move.

## The game's review

reviewing = Reviewing: { $percent }%
cancel = Cancel
summary = Summary
all_moves = All moves
play_again = Play again
ending_label = What ended it · move { $number }
habit_label = One thing to change
too_short_heading = Too few moves to judge
too_short = Review a longer game to find one thing to change.
# It leads from the one thing to change to the lesson that teaches it.
lesson_link = Lesson
show_me = Show me
show_ending = The move that ended the game
show_example = The clearest case of this habit
accuracy_html = Accuracy <span data-testid="accuracy" translate="no">{ $percent }</span>%
accuracy_so_far_html = Accuracy so far <span data-testid="accuracy" translate="no">{ $percent }</span>%
said_reviewing = Reviewing the game.
said_reviewed = Review finished.
said_accuracy = Accuracy { $percent }%.
said_review_cancelled = Review cancelled.
said_review_first = Press Review first.
said_no_mistake = The coach has found no mistake.

## The game's chart

whole_game = The whole game
chart_of_danger = Danger: risk of a jam in ten careless moves
chart_of_score = The score over the game
mistake_count = { $mistakes ->
    [one] { $mistakes } mistake
   *[other] { $mistakes } mistakes
}
unlucky_count = { $tiles ->
    [one] { $tiles } unlucky tile
   *[other] { $tiles } unlucky tiles
}
milestones = Jump to a new largest tile
milestone = First { $tile }, at move { $number }
stages_heading = Stage by stage
move_range = Moves { $first } to { $last }
stage_accuracy = accuracy { $percent }%
worst_move = Worst move: { $number }

## What if

what_if = What if
what_if_keys = The left arrow takes a move back, and the right arrow makes the coach’s move.
back_to_move = Back to move { $number }
back_to_start = Back to the start
said_taken_back = Taken back.

## Practice

practice = Practice
practice_keys = The arrows try a move. H shows the answer, and N goes on.
practise_mistakes = Practise mistakes
practise_all = Practise every mistake
puzzle_number = Find the better move, { $number } of { $count }
practice_finished = Practice finished
practice_untried = You can try these moments again from the review.
next_game_focus = Next game: { $title }
coach_me = Coach me as I play
finish = Finish
show_answer = Show the answer
the_answer = The answer
next = Next
puzzle_heading = You moved { direction } here
puzzle = Another move is better. Try it on the board, or press its button.
try_missed = Try again
try_best = Correct: move { direction }
try_good = Correct: moving { direction } is as good as the best
practice_found = You found { $found } of { $count }
# $counts lists those of the next five that apply.
practice_tally = { $counts }.
found_at_once = { $count } at the first try
found_later = { $count } at a later try
answers_shown = { $count } shown
puzzles_missed = { $count } not found
puzzles_skipped = { $count } skipped

## Set up

set_up = Set up
set_up_keys = The arrows choose a cell. Type its number, or press Delete to empty it. Z undoes.
set_up_heading = Set up a board
set_up_help = Choose a cell, then its tile. To follow a game, make each move and add its new tile.
clear = Clear
paste_board = Paste a board
cells = Cells
cell = Row { $row }, column { $column }: { $tile }
palette = Tile for the chosen cell
awaiting_tile_heading = Where did the new tile land?
awaiting_tile = Press its cell, once for a 2 and twice for a 4.
empty_board_heading = The board is empty
empty_board = It needs a tile. Press a cell to add one.
impossible_board_heading = This board is impossible
impossible_board = Its tiles could merge into more than { $tile }, the largest there is. Take one away.
lone_tile = A real game always has two tiles or more.
no_new_tile = A real game always has a 2 or a 4.

## Drill

drill = Drill
drill_keys = The arrows move. Z undoes, R tries again, and H gives a hint.
drill_title = { $name } · 2048
drill_goal = Goal
try_again = Try again
review_try = Review this try
bring_back_try = Bring back your try of { moves }
back_to_drill = Back to the drill
drill_record = { $tries ->
    [0] Every try has fresh tiles.
    [one] Made in { $made } of { $tries } try.
   *[other] Made in { $made } of { $tries } tries.
}
drill_heading = Make { $tile }
drill_help = The coach grades each move after you make it. Hint shows the next one.
was_best = The best move was { direction }.
# $points is a number of percentage points, such as "4" or "0.3".
move_cost = Chance lost: { $points }%.
lost_points = −{ $points }%
# A number such as 0.3.
under_one = 0.{ $tenths }
# The match says how near a try came to the best play.
drill_match = { $percent }% match
said_costly_move = Move { $number }, { direction }.
summary_of_try = This summary counts only clear mistakes. The comment on each move has the try’s own, finer grade.
try_was_made = Made it
try_was_missed = Missed
drill_grading = Grading your moves…
best_was = Your best here was { $percent }%.
match_not_kept = With a hint or Undo, the match sets no best.
costliest_moves = Your costliest moves
practise_these = Practise these
another_start = Another start
give_up = Give up
drill_given_up_heading = You gave up this try
your_corner = Your corner
# Each says where the largest tile lies, and whether the chain runs along a row or a column from there.
corner_name = { $corner ->
    [0] Top left, row
    [1] Top right, row
    [2] Bottom left, row
    [3] Bottom right, row
    [4] Top left, column
    [5] Top right, column
    [6] Bottom left, column
   *[7] Bottom right, column
}
no_such_endgame = There is no endgame called “{ $name }”. Learn lists them all.
train_endgame = Train: { $name }
drill_made_heading = You made { $tile }!
drill_made = It took { moves }. Can you do it again?
drill_made_with_undo = What follows an Undo does not change your tally. Try again for a fresh start.
drill_last_goal = Last { moves }
drill_last_heading = { $count ->
    [one] Last { $count } more move
   *[other] Last { $count } more moves
}
drill_lasted_heading = You lasted { moves }!
drill_lasted = Can you do it again, with fresh tiles?
drill_on_dead_board = No move is left on this board, so there is nothing to drill. Step back a few moves first.
drill_stuck_heading = No move is left
drill_stuck = Try again with fresh tiles, or review this try.

## Your games

games_title = Your games · 2048
games_count = { $count ->
    [0] No games yet. Each game is listed here from its first move.
    [one] { $count } game.
   *[other] { $count } games.
}
games_of_visit = These games last until you close this tab.
games_best = Best
games_largest = Largest tile
games_won = Made 2048
games_won_of = { $wins } of { $games }
games_chart = Your scores, oldest first: { $scores }
games_recent = { $games ->
    [one] Your last game
   *[other] Your last { $games } games
}
your_focus = Your focus
# Each names what the player did well. A percentage follows it.
good_habit = { $habit ->
    [no-corner] Boards with your largest tile in a corner
    [leaves-corner] Choices that kept the corner
    [breaks-row] Choices that kept the line
    [leaves-row-open] Boards with a locked line
    [traps-tiles] Boards with no tile walled in
    [skips-merges] Choices that merged the most
    [risks-forced-move] Choices that left a safe move
    [breaks-chain] Boards with an unbroken chain
   *[takes-risks] Safe choices
}
focus_share = { good_habit }: { $latest }%.
focus_share_trend = { good_habit }: { $earlier }%, then { $latest }%.
# These five are parts of a row's small print. $help is a list such as "Undo, Coach".
games_with_help = with { $help }
games_daily = daily game
games_result_only = result only
games_borrowed = from a link or a file
games_reviewed = reviewed
continue_label = Continue
delete = Delete
game_deleted = Game deleted.
said_game_restored = Game restored.
more_games = Show more games
save_csv = Save as CSV
games_file_name = 2048-games.csv
# A spreadsheet expects ";" where the decimal mark is a comma.
csv_separator = ,
games_date = Date
games_level = Level
games_help = Help used
games_no_help = None
games_unknown_help = Not known
