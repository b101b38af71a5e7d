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
    [risks-forced-move] Always leave yourself a safe move
    [breaks-chain] Keep your large tiles in one chain
   *[takes-risks] Slow down on a crowded board
}

## Downloads and the clipboard

loading_coach = Loading the coach: { $percent }%
coach_failed = The coach could not be loaded. Check your connection.
rough = Rough figures: the endgame table did not load.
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
link_not_a_run = What follows “run=” is not a saved game.
link_newer = The link is in version { $version } of the format, from a newer release. Reload while online to update the game.
link_cut = The link is cut short. Copy the whole of it and try again.
link_changed = The link is damaged: its checksum does not match.
too_many_moves = It holds more than { $limit } moves, which no game can.
illegal_move = Move { $number } is illegal: no tile can move { direction } there.

## The header and the menus

more = More
share = Share
autoplay = Autoplay
keys_lost = Keys are off. Click the board, or Tab to it.
back_to_game = Back to the game
close = Close
download_refused = The browser refused to save the file.
todays_puzzle = Today's puzzle
todays_game = Today's game
days_in_a_row = { $days ->
    [one] { $days } day in a row.
   *[other] { $days } days in a row.
}
endgame_name = { $shape ->
    [block] Block to { $tile }
   *[snake] Snake to { $tile }
}
shared_daily_clean = I solved the 2048 puzzle of { $day } at the first try.
shared_daily_helped = I solved the 2048 puzzle of { $day }, after a hint or a wrong move.
# It stands beside an arrow at the top left, and leads back to the game.
game = Game
today = Today
open_replay = Open a replay or a board
settings = Settings

## Settings

remember = Remember on this device
remember_about = Your games stay when you close the tab
sound = Sound
theme = Theme
theme_system = System
theme_light = Light
theme_dark = Dark
tile_colours = Tile colours
colours_vivid = Vivid
colours_classic = Classic
animation = Animation
speed_off = Off
speed_slow = Slow
speed_normal = Normal
speed_fast = Fast
pad_side = Direction buttons
side_left = Left
side_right = Right
side_off = Off
language = Language
remember_is_on = Your games are kept on this device.
forget_question = Turn this off, and delete your games and your best score from this device? Your progress in Learn stays.
forget = Turn off and delete
keep_them = Keep them
forgotten = Deleted from this device. This tab keeps its games until you close it.
ask_to_remember = Keep your games when you close this tab?
no_thanks = No thanks

## Backups and storage

back_up = Back up
back_up_or_move = Back up or move your progress
back_up_about = A backup holds all your games and your progress in Learn. Restore it on another device, or in the installed app. It adds to what is there.
save_backup = Save a backup
copy_backup = Copy a backup
restore_backup = Restore a backup
backup_saved = Backup saved.
backup_copied = Backup copied. Paste it under “Restore a backup” on the other device.
backup_copy_refused = The browser refused to copy. Save the backup as a file instead.
backup_restored = { $games ->
    [0] Backup restored. It has no game that was not here already.
    [one] Backup restored: { $games } game added.
   *[other] Backup restored: { $games } games added.
}
delete_everything = Delete everything
delete_everything_question = Delete all your games and your progress in Learn? This cannot be undone.
delete_for_good = Delete them
everything_deleted = Your games and your progress are deleted.
not_saved = Your games and progress could not be saved, because the browser’s storage is full or blocked.
stored_damaged = Some of your saved data is damaged and cannot be read. It has been left as it is.
stored_newer = Some of your saved data is from a newer release, and has been left as it is. Reload while online to update the game.
game_is_gone = That game is not here. It was deleted, or it was played in another tab or on another device.

## Installing

install = Install the app
install_about = The app opens from your home screen, works offline and keeps your games.
install_now = Install now
install_on_iphone = On an iPhone or iPad
install_step_share = In Safari, press the Share button.
install_step_add = Choose “Add to Home Screen”.
install_step_move = The app starts empty. To bring your games, copy a backup here and restore it there.
install_elsewhere = In other browsers
install_by_menu = Choose “Install” or “Add to Home screen” in the browser’s menu.
