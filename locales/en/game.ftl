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

## The two dialogs

you_won = You made 2048!
continue_game = Continue to { $tile }
game_over = Game over
largest_tile = Largest tile: { $tile }
new_best = Your best this visit.
new_best_remembered = Your best yet.
better_than = { $games ->
    [one] Better than your last game.
   *[other] Better than { $than } of your last { $games }.
}
your_best_is = Your best is { $score }.
moves_made = { moves }.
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

todays_game_of = Today’s game, { $day }.
daily_game_of = Daily game of { $day }.
same_tiles = Everyone gets these tiles.
not_first_try = Not the first try.
today_about = The same for everyone, and new at midnight. Finish either one on its day to count that day.
today_not_remembered = Your games are not kept on this device. Once you close this tab, they no longer count toward your days in a row.
last_seven_days = The last seven days
# Seven of these stand side by side on a phone.
weekday = { $day ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}
that_days_game = That day's game
that_days_puzzle = That day's puzzle
day_not_played = Not played yet.
day_game = Game: { points }, with a largest tile of { $tile }.
day_later_try = A later try: { points }.
day_game_under_way = First try under way: { points } so far.
day_finished_late = It was finished on another day, so it does not add to your days in a row.
day_solved_early = That was before today, so play it again to count the day.
day_puzzle_tried = Puzzle not solved yet.
day_puzzle_clean = Puzzle solved at the first try.
day_puzzle_helped = Puzzle solved.
# This turns a date into a sentence for a screen reader.
said_date = { $day }.

## Share

copy_challenge = Copy challenge
copy_position = Copy position
# Each of these three says what a friend gets from the link.
about_link = This game, with every move
about_challenge = The same tiles, with your score to beat
about_position = Only the board as it is now
shared_link = A link to play the same tiles goes with it.
save_as_file = Save as a file
# A picture of the board in coloured squares follows it.
shared_result = 2048: { result } Largest tile: { $tile }.

## More

redo = Redo
review_this_game = Review this game
coach_about = Points out mistakes as you play
speed = Speed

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
played_before = Played in your browser before?
# Each follows the picture of its key.
legend_undo = undo
legend_restart = restart
legend_hint = hint
challenge = Challenge: beat { points }.
challenge_beaten = You beat the challenge of { points }!
game_is_paused = The game is paused. Continue first.
game_is_over = The game is over, so there is no move to make.
autoplay_stopped = Autoplay stopped.
nothing_to_redo = Nothing to redo.
game_copied = Link copied. It holds the game up to this move.
long_game_copied = Link copied. It is so long that chats may cut it, so a file is safer.
challenge_copied = Challenge copied. It deals this game from its start.
position_copied = Position copied.
result_copied = Result copied.
game_saved = Saved. The review board opens the file.
bad_address = This address cannot be opened.

## What only a screen reader says

said_continuing = Continuing.
said_undone = Undone.
said_redone = Redone.
said_nothing_to_undo = Nothing to undo.
said_restarted = Restarted.
said_new_game = New game.
said_game_opened = Game opened.
said_brought_back = Brought back.
said_won = You win with 2048! Paused until you continue.
said_game_over = Game over.
said_loading_coach = Loading the coach.
said_autoplay_started = Autoplay is on. Plus and minus set its speed, and other keys stop it.
said_slow = Slow speed.
said_normal = Normal speed.
said_fast = Fast speed.
