learn_title = 学习 · 2048
learn_title_with_name = { $name } · 学习 · 2048
learn_board = 练习棋盘

## The list

daily_about = 每天一道新题
daily_clean = 一次答对
daily_helped = 已解出
puzzle_streak = 连对闯关
streak_about = 你能连对几题？
streak_best_so_far = 最高纪录：{ $solved } 题
streak_under_way = 已连对 { $solved } 题，继续
endgames_note = 专练最后阶段
endgames_about = 每个残局都是合成大方块前的最后阶段：再合成一个 512，然后合并整条数字链。每次开局都不同，你每走一步，教练随后给出评价。
endgames_download = 从 8192 起，教练需要再下载一次数据。之后所有残局都可离线使用。
endgame_tally = { $tries ->
    [0] 还没试过。
   *[other] { $tries } 次中成功 { $made } 次。
}
best_match = 最佳吻合度 { $percent }%。
retry_title = 错题重做
retry_count = 待重做：{ $count } 题
best_tile_question = 你合成过的最大方块是多少？
best_tile_answer = { $group ->
    [to-512] 256 或更小
    [to-2048] 512 或 1024
    [to-8192] 2048 或 4096
   *[beyond] 8192 或更大
}
change_level = 更改我的水平
suggest_focus = 针对你的改进重点：{ $lesson }
suggest_first = 从这里开始：{ $lesson }
suggest_endgames = 练一个残局
suggest_next = 下一课：{ $lesson }
suggest_stars = 争取三星：{ $lesson }
suggest_today = 来做每日一题
suggest_streak = 开始连对闯关
loading_lessons = 正在加载课程…
group_heading = { $group ->
    [to-512] 冲向 512
    [to-2048] 冲向 2048
    [to-8192] 冲向 8192
   *[beyond] 超越 8192
}
stars_label = { $stars } 颗星，共 3 颗
themes_heading = 专题练习
theme_name = { $theme ->
    [survive] 绝处求生
    [keep-corner] 守住角落
    [win-corner] 占住角落
    [free-tile] 被困的方块
    [merge] 选对合并
    [prepare] 为合并铺路
   *[break-rule] 打破常规
}
theme_count = { $solved }/{ $count }
no_such_day = “{ $name }”这一天没有题目。日期应写成 20261225 的形式，且不能是未来的日期。
no_such_lesson = 没有名为“{ $name }”的课程。请从下面选择。
no_such_theme = 没有名为“{ $name }”的专题。请从下面选择。
no_such_puzzle = 没有“{ $name }”这道题。题号从 1 到 { $last }。

## A lesson

lesson_step = { $number ->
    [0] 演示
   *[other] 练习 { $number }/{ $count }
}
watch_first = 先看演示
watch_again = 再看一遍
start_exercises = 开始练习
again = 重来
move_count = 第 { $number } 步，共 { $count } 步
goal_make = 用 { moves }合成 { $tile }
goal_make_another = 用 { moves }再合成一个 { $tile }
goal_put = 用 { moves }把 { $tile } 放进框出的格子
goal_corner = 用 { moves }把 { $tile } 送进角落
goal_lock = 用 { moves }锁住底行
goal_pairs = { $moves ->
    [1] 一步合并 { $pairs } 对
   *[other] 用 { moves }凑出 { $pairs } 对并合并
}
goal_last = 安全走完 { moves }
goal_never_forced = 走完 { moves }，别被逼着动大方块
rule_corner = 让 { $tile } 留在角落。
rule_hold = 除非合并，{ $tile } 及以上的方块不能移动。
rule_no_risk = 每一步都不能有输掉的风险。
correct = 答对了！
right_so_far = 很好，继续。
try_once_more = 再试一次。
watch_what_follows = 看看接下来会怎样。
nothing_slides = 没有方块能{ direction }移动。
hint_tiles = 看看高亮的方块。再点一次“提示”可以看走法。
hint_move = { direction }移动。
fault_shifts = { direction }移动会把 { $tile } 带离原位。
fault_forces = { direction }移动之后，新方块可能逼得你只能移动大方块。
fault_dead_end = { direction }移动暂时没事，但之后怎么走都有危险。
fault_corner_taken = { direction }移动之后，占住角落的是 { $tile }。
fault_row_has_pair = { direction }移动之后，底行里有对子，所以还能滑动。
fault_row_has_gap = { direction }移动之后，底行里还有空格。
fault_misplaced = { direction }移动会让 { $tile } 落到别的格子里。
fault_fewer_pairs = { direction }移动合并不了 { $pairs } 对。
fault_late = { direction }移动之后，剩下的步数就不够完成目标了。
too_few_moves = 这样步数就不够了。
lesson_done = 本课完成
stars_earned = { $stars ->
    [3] 没走错，也没用提示，获得三星。
   *[other] 再练一遍，不走错、不用提示，就能拿到三星。
}
repeat_lesson = 再练一遍
practise_in_puzzles = 做题巩固
practise_in_a_game = 到对局里试试

## A puzzle

puzzle_title = 第 { $number } 题
puzzle_of_day = { $day }的题目
solve_again = 再做一遍
retry_about = 这道题你答错过。一次答对之前，它还会再出现。
retry_done = 做完了，返回学习
theme_progress = 共 { $count } 题，已解出 { $solved } 题。
streak_label = 连对
puzzle_task = { $moves ->
    [1] 找出最佳走法
   *[other] 找出接下来 { $moves } 步的最佳走法
}
puzzle_about = { $moves ->
    [1] 有一个方向明显好于其他方向。
   *[other] 每一步都有一个方向明显好于其他方向。
}
streak_rules = 题目会越来越难，走错一步闯关就结束。不限时间。
theme_about = { $theme ->
    [survive] 走错方向，对局就可能结束。
    [keep-corner] 让大方块待在该待的位置。
    [win-corner] 最大方块需要一个角落。
    [free-tile] 别让小方块一直被大方块困着。
    [merge] 有一处合并比其他的更要紧。
    [prepare] 选对方向，把该合并的方块凑到一起。
   *[break-rule] 平时要避开的方向，有时反而是最好的。
}
skipped = 已跳过。唯一的跳过机会用完了。
puzzle_done = 已解出：{ $theme }
puzzle_step = 第 { $number } 步：{ $words }
worth_the_corner = 为此让 { $tile } 离开角落是值得的。
rule_is_broken = 朝远离大方块的方向移动通常不好，但这里是例外。
next_puzzle = 下一题
next_step = 下一步
streak_over = 闯关结束：连对 { $solved } 题
streak_best = 闯关结束：连对 { $solved } 题，你的最高纪录
new_streak = 重新闯关
shared_streak = 2048 连对闯关：我连对了 { $solved } 题。

## What only a screen reader says

said_swiped = 已{ direction }移动。
said_streak = 已连对 { $solved } 题。
said_level = 你的课程从“{ group_heading }”开始。
said_how_to_start = 按回车键开始练习。
said_target = 框出的格子在第 { $row } 行第 { $column } 列。
