### Learn, apart from the words of each lesson. $tile is the value of a tile.

learn_title = Learn · 2048
learn_title_with_name = { $name } · Learn · 2048
learn_board = Practice board

## The list

daily_about = A new one every day
daily_clean = Solved at the first try
daily_helped = Solved
puzzle_streak = Puzzle streak
streak_about = How many in a row?
streak_best_so_far = Your best: { $solved }
streak_under_way = Go on from { $solved }
endgames_note = Train the last stage
endgames_about = Each is the last stage before a big tile: make one more 512, and merge the chain. Every try has a fresh start, and the coach grades each move after you make it.
endgames_download = From 8192 on, the coach needs one more download. After that, they all work offline.
endgame_tally = { $tries ->
    [0] Not tried yet.
   *[other] Made { $made } of { $tries }.
}
# The match says how near a try came to the best play.
best_match = Best match: { $percent }%.
retry_title = Missed puzzles
retry_count = To try again: { $count }
best_tile_question = What is the best tile that you have made?
best_tile_answer = { $group ->
    [to-512] 256 or less
    [to-2048] 512 or 1024
    [to-8192] 2048 or 4096
   *[beyond] 8192 or more
}
change_level = Change my level
suggest_focus = For your focus: { $lesson }
suggest_first = Start here: { $lesson }
suggest_endgames = Train an endgame
suggest_next = Next lesson: { $lesson }
suggest_stars = Earn three stars: { $lesson }
suggest_today = Solve the puzzle of the day
suggest_streak = Start a puzzle streak
loading_lessons = Loading the lessons…
group_heading = { $group ->
    [to-512] To 512
    [to-2048] To 2048
    [to-8192] To 8192
   *[beyond] Beyond 8192
}
stars_label = { $stars } of 3 stars
themes_heading = Puzzles by theme
theme_name = { $theme ->
    [survive] Stay alive
    [keep-corner] Keep the corner
    [win-corner] Reach the corner
    [free-tile] Trapped tiles
    [merge] The right merge
    [prepare] Set up a merge
   *[break-rule] Break the rule
}
theme_count = { $solved } of { $count }
no_such_day = There is no puzzle for the day “{ $name }”. A day is written as 20261225, and cannot be in the future.
no_such_lesson = There is no lesson called “{ $name }”. Choose one below.
no_such_theme = There is no theme called “{ $name }”. Choose one below.
no_such_puzzle = There is no puzzle “{ $name }”. The puzzles are numbered from 1 to { $last }.

## A lesson

lesson_step = { $number ->
    [0] Demonstration
   *[other] Exercise { $number } of { $count }
}
watch_first = Watch first
watch_again = Watch again
start_exercises = Start the exercises
again = Restart
move_count = Move { $number } of { $count }
goal_make = Make { $tile } in { moves }
goal_make_another = Make another { $tile } in { moves }
goal_put = Put { $tile } in the outlined cell in { moves }
goal_corner = Get your { $tile } into the corner in { moves }
goal_lock = Lock the bottom row in { moves }
# $pairs is 2 or more.
goal_pairs = { $moves ->
    [1] Merge { $pairs } pairs with one move
   *[other] In { moves }, line up { $pairs } pairs and merge them
}
goal_last = Make { moves } that cannot end the game
goal_never_forced = Avoid a forced move for { moves }
rule_corner = Keep your { $tile } in its corner.
rule_hold = Tiles of { $tile } and more must not slide, except to merge.
rule_no_risk = No move may risk the game.
correct = Correct!
right_so_far = Good. Keep going.
try_once_more = Try again.
watch_what_follows = Watch what follows.
nothing_slides = Nothing can slide { direction }.
hint_tiles = { $tiles ->
    [1] Look at the highlighted tile. Press Hint again for the move.
   *[other] Look at the highlighted tiles. Press Hint again for the move.
}
hint_move = Move { direction }.
fault_shifts = Moving { direction } pulls your { $tile } out of its place.
fault_forces = After moving { direction }, a new tile can leave you no choice but to move a large tile.
fault_dead_end = Moving { direction } works for now, but every way on from there leads to danger.
fault_corner_taken = Moving { direction } leaves the { $tile } in the corner.
fault_row_has_pair = Moving { direction } leaves a pair in the bottom row, so the row can still slide.
fault_row_has_gap = Moving { direction } leaves a gap in the bottom row.
fault_misplaced = Moving { direction } puts the { $tile } in another cell.
# $pairs is 2 or more.
fault_fewer_pairs = Moving { direction } merges fewer than { $pairs } pairs.
fault_late = Moving { direction } does not reach the goal in time.
too_few_moves = That leaves too few moves for the goal.
lesson_done = Lesson complete
stars_earned = { $stars ->
    [3] Three stars, for no wrong move and no hint.
   *[other] For three stars, repeat it with no wrong move and no hint.
}
repeat_lesson = Repeat
practise_in_puzzles = Practise it in puzzles
practise_in_a_game = Try it in a game

## A puzzle

puzzle_title = Puzzle { $number }
puzzle_of_day = Puzzle of { $day }
solve_again = Solve it again
retry_about = You missed this one before. It comes back until you solve it with no slip.
retry_done = Done: back to Learn
theme_progress = Solved: { $solved } of { $count }.
streak_label = Streak
puzzle_task = { $moves ->
    [1] Find the best move
   *[other] Find the next { $moves } best moves
}
puzzle_about = { $moves ->
    [1] One move is clearly better than the others.
   *[other] Each time, one move is clearly better than the others.
}
streak_rules = The puzzles get harder, and one wrong move ends the streak. There is no clock.
theme_about = { $theme ->
    [survive] The wrong move risks the end of the game.
    [keep-corner] Keep your large tiles where they belong.
    [win-corner] Your largest tile needs a corner.
    [free-tile] Do not leave a small tile walled in by large ones.
    [merge] One merge matters more than the others.
    [prepare] Choose the move that brings the right tiles together.
   *[break-rule] Sometimes the move that you usually avoid is the best one.
}
skipped = Skipped. That was your one skip.
puzzle_done = Solved: { $theme }
puzzle_step = Step { $number }: { $words }
worth_the_corner = That is worth taking your { $tile } out of its corner.
rule_is_broken = Moving away from your large tiles is rarely best, but here it is.
next_puzzle = Next puzzle
next_step = Next step
streak_over = Streak over: { $solved } solved
streak_best = Streak over: { $solved } solved, your best
new_streak = New streak
shared_streak = { $solved ->
    [one] 2048 puzzle streak: I solved { $solved } puzzle.
   *[other] 2048 puzzle streak: I solved { $solved } puzzles in a row.
}

## What only a screen reader says

said_swiped = Moved { direction }.
said_streak = Streak: { $solved }.
said_level = Your lessons start at: { group_heading }.
said_how_to_start = Press Enter to start the exercises.
said_target = The outlined cell is at row { $row }, column { $column }.
