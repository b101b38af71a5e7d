### The game's page.

title_playing = { points } · 2048
title_won = You win, { points } · 2048
title_over = Game over, { points } · 2048
game_board = 2048 board
best_label = Best this visit

## Buttons

move_button = Move { direction }
hint = Hint
new_game = New Game
restart = Restart
bring_back = Bring back
share = Share
more = More

## The two dialogs

you_won = You made 2048!
continue_run = Continue
game_over = Game over

## Share

copy_challenge = Copy challenge
copy_position = Copy position
copy_result = Copy result
share_result = Share result
save_as_file = Save as a file
# A picture of the board in coloured squares follows it.
shared_result = 2048: { result } Largest tile: { $tile }.

## More

autoplay = Autoplay
redo = Redo
earlier_runs = Earlier runs
todays_game = Today's game
replay = Replay
no_earlier_runs = None yet. A run that you leave is kept here until you close the tab.
earlier_run =
    { points }
    { moves }
speed = Speed
speed_off = Off
speed_slow = Slow
speed_normal = Normal
speed_fast = Fast
theme = Theme
theme_system = System
theme_light = Light
theme_dark = Dark
animation = Animation
pad_side = Pad side
side_left = Left
side_right = Right

## Lines below the board

goal_by_touch = Swipe to join equal tiles and reach 2048.
goal_by_keys = Use the arrow keys to join equal tiles and reach 2048.
how_to_play = How to play
resume_review = Back to the review
# Each follows the picture of its key.
legend_undo = undo
legend_restart = restart
legend_hint = hint
keys_lost = Keys are off. Click the board, or Tab to it.
challenge = Challenge: beat { points }.
challenge_beaten = You beat the challenge of { points }!
run_is_paused = The run is paused. Continue first.
run_is_over = The game is over, so there is no move to make.
autoplay_stopped = Autoplay stopped.
nothing_to_redo = Nothing to redo.
todays_game_opened = Today’s game: everyone gets these tiles until midnight UTC.
run_copied = Link copied. Bookmark this page to save the run.
long_run_copied = Link copied. It is so long that chats may cut it, so a file is safer.
challenge_copied = Challenge copied. It deals this run from its start.
position_copied = Position copied.
result_copied = Result copied.
run_saved = Saved. The replay page opens the file.
bad_address = This address cannot be opened.

## What only a screen reader says

said_continuing = Continuing.
said_undone = Undone.
said_redone = Redone.
said_nothing_to_undo = Nothing to undo.
said_restarted = Restarted.
said_new_game = New game.
said_run_opened = Run opened.
said_brought_back = Brought back.
said_won = You win with 2048! Paused until you continue.
said_game_over = Game over.
said_loading_coach = Loading the coach.
said_autoplay_started = Autoplay is on. Plus and minus set its speed, and other keys stop it.
said_slow = Slow speed.
said_normal = Normal speed.
said_fast = Fast speed.
