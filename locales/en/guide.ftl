### The guide below the game. A message whose key ends in _html may hold <b> and <a>.

guide_contents = Guide
guide_way_back = Back to the game

## About

about_heading = About
about = 2048 is a sliding puzzle on a { $side }×{ $side } board. Join equal tiles, and work your way up to a tile worth { $goal }. It works on your device, with no account, adverts or tracking. After one visit you can play offline.

## How to play. Each caption stands under a picture of a board before and after a move.

rule_moves = You start with two tiles. Each move slides all tiles toward one edge, and then a new tile lands on a random empty cell. It is a 2 in { $percent }% of cases, and otherwise a 4.
rule_moves_caption = Down: both tiles slide, and a third lands.
rule_merges = Two equal tiles that meet become one, and you score its value. Pairs form from the edge that you move toward, and a tile merges only once in a move.
rule_merges_caption = Left, before the new tile: { points }.
rule_blocked = If no tile can slide or merge that way, the move does not count and brings no tile.
rule_blocked_caption = Right is blocked.
rule_pause = Your first { $goal } pauses the game. Press Continue to play on.
rule_pause_caption = Left makes 2048.
rule_end = The game is over when no move can change the board.
rule_end_caption = Left: the new tile jams the board.
rule_undo = { undo } takes back a move or a Continue, up to the latest { $limit }, even after game over. Redo repeats it.
rule_undo_caption = { undo } opens the board again.
rule_restart = Restart returns to this game’s opening, and New Game deals a fresh one. Both zero the score and the moves, and empty the undo history.
rule_restart_caption = Restart, after two moves.
rule_not_saved = Games are not saved unless you ask. A reload goes on with your game, but closing the tab ends it. To keep your games, open More, then Settings, and turn on Remember on this device.

## Tips

tips_heading = Tips
tip_lesson = Lesson: { $lesson }
tip_corner_heading = Give your largest tile a home
tip_corner = Keep it in one corner or along one edge, and avoid the reversal that would pull it away.
tip_corner_keeps = Left keeps the 128 in its corner.
tip_corner_pulls = Up pulls it out.
tip_pairs_heading = Read the whole board
tip_pairs = One move can merge many pairs, even across gaps.
tip_pairs_caption = { $pairs ->
    [one] Left merges { $pairs } pair, for { points }.
   *[other] Left merges { $pairs } pairs, for { points }.
}
tip_room_heading = Leave room
tip_room = Keep free cells near your main chain, the line of large tiles in order of size. Small tiles can then grow and feed it.
tip_room_roomy = { $cells ->
    [one] Down leaves { $cells } free cell.
   *[other] Down leaves { $cells } free cells.
}
tip_room_tight = Right leaves one, for the new tile.
tip_continue_heading = Continue is a choice
tip_continue = 2048 is a win. Stop there, or see how far the game will go.
tip_continue_caption = Left wins, with room to play on.
tip_undo_heading = Study with { undo }
tip_undo = On a crowded board, try each direction and take it back.
tip_undo_fatal = Right ends this game if a 2 falls.
tip_undo_safe = Down goes on.

## Controls

controls_heading = Controls
touch_heading = Touch and mouse
touch = Swipe or drag on the board or just beside it, or press the direction buttons. { undo }, Restart, New Game and Continue act at once, without a question. Settings can put the direction buttons on the left, and turn sound on.
keyboard_heading = Keyboard
keyboard = Keys play while the board is in view and has the focus. Click it, or reach it with Tab.
keys_move = Arrows, or W A S D
keys_move_action = Move
keys_undo_action = Undo, redo
keys_speed = + and −
keys_speed_action = Change Autoplay’s speed
keys_escape = Escape
keys_escape_action = Cancel a swipe, or close a panel
screen_reader_heading = With a screen reader
screen_reader = Each of your actions is announced. If the arrows read the page instead of moving, switch to focus mode: in Orca, Insert and A.
keys_row_action = Read a row, from the top
keys_column_action = Read a column, from the left
keys_board_action = Read the whole board
keys_score_action = Read the score, the moves and the open directions

## Levels and progress

progress_heading = Levels and progress
progress_levels = There is one board, with no levels and no timer. It gets harder by itself, as large tiles take up room. Restart lets you try the same tiles another way, and New Game deals different ones.
progress_kept_html = Your settings and your progress in { learn } are always kept. Your games and your best score go when you close the tab, unless <b>Remember on this device</b> is on. You are asked once, at move 30 or at your first game over. In an installed app it is on from the start. Turning it off deletes the saved games. The best score counts only your own play, not Autoplay or a game that a friend began.
progress_backup_html = All of this stays in one browser, and <b>Safari forgets a site after a week without a visit</b>. To be safe, install the app on your home screen, or save a backup. Both are in Settings. An app installed from Safari starts empty, so restore a backup there, as you would on a new device.

## Keep and share a game

keep_heading = Keep and share a game
keep_games_html = <b>{ your_games }</b> lists the games that you have moved in, and shows how you improve. There you can continue, review, share or delete a game.
keep_bring_back_html = <b>Bring back</b> appears when anything replaces a game that you moved in, and stays for { $long } moves. It restores the latest game of { $long } moves or more, or else the latest game.
keep_share_html = <b>Share</b>, under More, sends your result, with the help that you had. It also has three links. The first holds the whole game so far. A challenge deals a friend the same tiles, with your score to beat. A position is the board alone.
keep_today_html = <b>Today</b> has a game and a puzzle that are the same for everyone on the same date. Your first try counts. Finish either one each day to add to your days in a row.
keep_replay_html = <a href="replay/">Open a replay or a board</a>, under More, takes a file or a pasted board. You can take over at any move.

## The coach

coach_heading = The coach
coach_download = The coach is a download of 1.3 MB, fetched when you first ask, and 5.6 MB more once four large tiles crowd the board or Autoplay reaches 4096. The first part is also fetched after 30 moves of a game, unless your browser asks to save data, so that Hint and Review work offline. The coach sees only the board, so it knows no more about the next tile than you do. Its number for a move is a steady player’s chance to make the next big tile. With four or more large tiles, it is the coach’s own chance.
coach_hints_html = <b>{ hint }</b> marks a move and gives a reason. Under More, <b>{ coach }</b> points out your mistakes as you play, and <b>Autoplay</b> plays until you stop it.
coach_review_html = <b>{ review }</b>, at game over and under More, says what ended the game, names one thing to change, and gives your level. There you can practise your mistakes, try another move, set up any board and drill it.

## FAQ

faq_heading = FAQ
faq_merge = How do tiles merge?
faq_merge_answer = In equal pairs. Of three in a line, the two nearest the edge that you move toward merge.
faq_twice = Can a tile merge twice in one move?
faq_twice_answer = No. The row 2, 2, 2, 2 becomes 4, 4.
faq_score = How is the score counted?
faq_score_answer = By the tiles that merges make. Joining two 16s wins 32 points.
faq_new_tile = Does every move add a tile?
faq_new_tile_answer = Yes, if it changes the board.
faq_2048 = What happens at 2048? Does play stop for good?
faq_2048_answer = It pauses once. After Continue it goes on for as long as you can move, up to a tile of { $largest }.
faq_every_game = Can every game reach 2048?
faq_every_game_answer = No. New tiles fall by chance, and a bad streak can jam even a careful board.
faq_save = Can I undo a game, or save it?
faq_save_answer = { undo } goes back one action at a time. To keep your games, turn on Remember on this device in Settings. To take them to another device, save a backup and restore it there.
faq_undo = What does { undo } restore?
faq_undo_answer = The tiles, the score, the move count, the pause and the tiles to come. The same move brings the same new tile.
faq_privacy = Does a link send my game anywhere?
faq_privacy_answer = No. The game is in the part of the address after the #, which browsers never send to a server.

## Between the game and the guide

game_needs_scripts = This game needs JavaScript, which is turned off. Turn it on and reload to play. The guide below works without it.
game_keys = Arrows move. Z undoes, and Y redoes. H gives a hint. 1 to 4 read a row, 5 to 8 a column, and B the whole board.
