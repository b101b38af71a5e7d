title_playing = { points } · 2048
title_won = 你赢了，{ points } · 2048
title_over = 对局结束，{ points } · 2048
game_board = 2048 棋盘
best_label = 本次最高
best_label_remembered = 最高分

## Buttons

new_game = 新对局
restart = 重玩
bring_back = 找回
bring_back_score = { points }

## The two dialogs

you_won = 你合成了 2048！
continue_game = 继续冲 { $tile }
game_over = 对局结束
largest_tile = 最大方块：{ $tile }
new_best = 这是本次访问的最高分。
new_best_remembered = 这是你的新纪录。
better_than = { $games ->
    [1] 比上一局更好。
   *[other] 超过了你最近 { $games } 局中的 { $than } 局。
}
your_best_is = 你的最高分是 { $score }。
moves_made = 共 { moves }。
challenge_missed = 未能超过 { points }的挑战目标。
help_none = 未使用撤销、提示或自动游戏。
help_undo = 用过撤销。
help_coach = 用过提示或教练。
help_coach_undo = 用过撤销，也用过提示或教练。
help_autoplay = 用过自动游戏。
help_autoplay_undo = 用过自动游戏和撤销。
help_autoplay_coach = 用过自动游戏，也用过提示或教练。
help_autoplay_coach_undo = 用过自动游戏和撤销，也用过提示或教练。

## The daily game

todays_game_of = 今日对局，{ $day }。
daily_game_of = { $day }的每日对局。
same_tiles = 所有人拿到的方块都一样。
not_first_try = 不是第一次尝试。
today_about = 所有人都一样，午夜更新。当天完成任意一项，这一天就算数。
today_not_remembered = 对局没有保存在此设备上。关闭标签页后，它们就不再计入连续天数。
last_seven_days = 最近七天
weekday = { $day ->
    [1] 周一
    [2] 周二
    [3] 周三
    [4] 周四
    [5] 周五
    [6] 周六
   *[7] 周日
}
that_days_game = 当天的对局
that_days_puzzle = 当天的题目
day_not_played = 还没玩。
day_game = 对局：{ points }，最大方块 { $tile }。
day_later_try = 之后的一次：{ points }。
day_game_under_way = 第一次尝试进行中：目前 { points }。
day_finished_late = 不是当天完成的，所以不计入连续天数。
day_solved_early = 那是今天之前完成的，再玩一次这一天才算数。
day_puzzle_tried = 题目还没解出。
day_puzzle_clean = 题目一次答对。
day_puzzle_helped = 题目已解出。
said_date = { $day }。

## Share

copy_challenge = 复制挑战
copy_position = 复制局面
about_link = 这一局，包含每一步
about_challenge = 同样的方块，挑战你的分数
about_position = 只有当前的棋盘
shared_link = 附带链接，对方可以玩同样的方块。
save_as_file = 保存为文件
shared_result = 2048：{ result }最大方块：{ $tile }。

## More

redo = 恢复
review_this_game = 复盘这一局
coach_about = 在你玩的时候指出失误
speed = 速度

## Lines below the board

goal_by_touch = 滑动合并相同的方块，合成 2048。
goal_by_keys = 用方向键合并相同的方块，合成 2048。
how_to_play = 玩法
made_tile = 你合成了 { $tile }！
next_goal = 下个目标
focus = 本局重点：{ habit_title }
coach_is_on = 教练已开启，走错时会提醒你。
resume_review = 返回复盘
played_before = 以前在浏览器里玩过？
legend_undo = 撤销
legend_restart = 重玩
legend_hint = 提示
challenge = 挑战：超过 { points }。
challenge_beaten = 挑战成功，你超过了 { points }！
game_is_paused = 对局已暂停，请先点“继续”。
game_is_over = 对局已结束，无步可走。
autoplay_stopped = 自动游戏已停止。
nothing_to_redo = 没有可恢复的操作。
game_copied = 链接已复制，包含到这一步为止的对局。
long_game_copied = 链接已复制。它很长，可能被聊天软件截断，用文件更稳妥。
challenge_copied = 挑战已复制，打开后会从头玩这一局。
position_copied = 局面已复制。
result_copied = 成绩已复制。
game_saved = 已保存。文件可以在复盘页打开。
bad_address = 无法打开这个网址。

## What only a screen reader says

said_continuing = 继续对局。
said_undone = 已撤销。
said_redone = 已恢复。
said_nothing_to_undo = 没有可撤销的操作。
said_restarted = 已回到开局。
said_new_game = 新对局。
said_game_opened = 已打开对局。
said_brought_back = 已找回。
said_won = 合成 2048，你赢了！对局已暂停，等你继续。
said_game_over = 对局结束。
said_loading_coach = 正在加载教练。
said_autoplay_started = 自动游戏已开启。按加号和减号调速，按其他键停止。
said_slow = 慢速。
said_normal = 正常速度。
said_fast = 快速。
