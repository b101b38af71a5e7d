### The game's page.

title_playing = { points } · 2048
title_won = You win, { points } · 2048
title_over = Game over, { points } · 2048
game_board = 2048 board
best_label = Best this visit
best_label_remembered = Best

## Buttons

new_game = New Game
restart = Restart
bring_back = Bring back
# It stands under “Bring back”.
bring_back_score = { points }
todays_game = Today's game
share = Share
more = More

## The two dialogs

you_won = You made 2048!
continue_run = Continue to { $tile }
game_over = Game over
largest_tile = Largest tile: { $tile }
new_best = Your best this visit.
new_best_remembered = Your best yet.
challenge_missed = You did not beat the challenge of { points }.
help_none = No Undo, hints or Autoplay.
help_undo = With Undo.
help_coach = With hints or the coach.
help_coach_undo = With Undo, and hints or the coach.
help_autoplay = With Autoplay.
help_autoplay_undo = With Autoplay and Undo.
help_autoplay_coach = With Autoplay, and hints or the coach.
help_autoplay_coach_undo = With Autoplay, Undo, and hints or the coach.

## The daily game

todays_game_of = Today’s game, { date }.
daily_game_of = Daily game of { date }.

## Share

copy_challenge = Copy challenge
copy_position = Copy position
# Each of these three says what a friend gets from the link.
about_link = This run, with every move
about_challenge = The same tiles, with your score to beat
about_position = Only the board as it is now
shared_link = A link to play the same tiles goes with it.
save_as_file = Save as a file
# A picture of the board in coloured squares follows it.
shared_result = 2048: { result } Largest tile: { $tile }.

## More

autoplay = Autoplay
redo = Redo
earlier_runs = Earlier runs
sound = Sound
replay = Replay
no_earlier_runs = None yet. A run that you leave is kept here.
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

## Remember on this device

remember = Remember on this device
remember_is_off = Your games are gone when you close this tab.
remember_is_on = Your games are kept on this device.
suggest_remember = Keep your games for next time?
decline_remember = No thanks
forget_question = Turn this off, and delete your games, your results, your best score and your stars from this device?
forget = Turn off and delete
keep_remembering = Keep them
forgotten = Deleted from this device. This tab keeps its games until you close it.
not_remembered = Your games could not be saved, because the browser’s storage is full or blocked.
remembered_damaged = Some of your saved games were damaged, and could not be opened.

## Lines below the board

goal_by_touch = Swipe to join equal tiles and reach 2048.
goal_by_keys = Use the arrow keys to join equal tiles and reach 2048.
how_to_play = How to play
made_tile = You made { $tile }!
# A picture of the tile follows it.
next_goal = Next goal
focus = This game: { habit_title }
coach_is_on = Coach is on. It tells you when a move goes wrong.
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
run_copied = Link copied. It holds the run up to this move.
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
