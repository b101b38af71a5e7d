title_playing = { points } · 2048
title_won = 你赢了，{ points } · 2048
title_over = 游戏结束，{ points } · 2048
game_board = 2048 棋盘
best_label = 本次最高
best_label_remembered = 最高分

## Buttons

new_game = 新游戏
restart = 重玩
bring_back = 找回
bring_back_score = { points }
todays_game = 每日一局
share = 分享
more = 更多

## The two dialogs

you_won = 你合成了 2048！
continue_run = 继续冲 { $tile }
game_over = 游戏结束
largest_tile = 最大方块：{ $tile }
new_best = 这是本次访问的最高分。
new_best_remembered = 这是你的新纪录。
challenge_missed = 未能超过 { points }的挑战目标。
help_none = 未使用撤销、提示或自动玩。
help_undo = 用过撤销。
help_coach = 用过提示或教练。
help_coach_undo = 用过撤销，也用过提示或教练。
help_autoplay = 用过自动玩。
help_autoplay_undo = 用过自动玩和撤销。
help_autoplay_coach = 用过自动玩，也用过提示或教练。
help_autoplay_coach_undo = 用过自动玩和撤销，也用过提示或教练。

## The daily game

todays_game_of = 今天的每日一局，{ date }。
daily_game_of = { date }的每日一局。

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

autoplay = 自动玩
redo = 重做
earlier_runs = 历史对局
sound = 音效
replay = 回放
no_earlier_runs = 还没有。你离开的对局会保留在这里。
earlier_run =
    { points }
    { moves }
speed = 速度
speed_off = 关
speed_slow = 慢
speed_normal = 正常
speed_fast = 快
theme = 主题
theme_system = 系统
theme_light = 浅色
theme_dark = 深色
animation = 动画
pad_side = 按钮位置
side_left = 左侧
side_right = 右侧

## Remember on this device

remember = 保存在此设备
remember_is_off = 关闭此标签页后，对局就会清除。
remember_is_on = 你的对局会保存在此设备上。
suggest_remember = 要保存对局，下次接着玩吗？
decline_remember = 不用了
forget_question = 要关闭此功能，并从此设备删除你的对局、战绩、最高分和星星吗？
forget = 关闭并删除
keep_remembering = 保留
forgotten = 已从此设备删除。此标签页中的对局会保留到你关闭它为止。
not_remembered = 浏览器的存储空间已满或被禁用，无法保存对局。
remembered_damaged = 部分已保存的对局已损坏，无法打开。

## Lines below the board

goal_by_touch = 滑动合并相同的方块，合成 2048。
goal_by_keys = 用方向键合并相同的方块，合成 2048。
how_to_play = 玩法
made_tile = 你合成了 { $tile }！
next_goal = 下个目标
focus = 本局重点：{ habit_title }
coach_is_on = 教练已开启，走错时会提醒你。
resume_review = 返回复盘
legend_undo = 撤销
legend_restart = 重玩
legend_hint = 提示
keys_lost = 按键暂时无效。请点击棋盘，或按 Tab 键选中它。
challenge = 挑战：超过 { points }。
challenge_beaten = 挑战成功，你超过了 { points }！
run_is_paused = 对局已暂停，请先点“继续”。
run_is_over = 游戏已结束，无步可走。
autoplay_stopped = 自动玩已停止。
nothing_to_redo = 没有可重做的操作。
todays_game_opened = 每日一局：UTC 午夜之前，所有人拿到的方块都一样。
run_copied = 链接已复制，包含到这一步为止的对局。
long_run_copied = 链接已复制。它很长，可能被聊天软件截断，用文件更稳妥。
challenge_copied = 挑战已复制，打开后会从头玩这一局。
position_copied = 局面已复制。
result_copied = 成绩已复制。
run_saved = 已保存。文件可以在回放页打开。
bad_address = 无法打开这个网址。

## What only a screen reader says

said_continuing = 继续游戏。
said_undone = 已撤销。
said_redone = 已重做。
said_nothing_to_undo = 没有可撤销的操作。
said_restarted = 已回到开局。
said_new_game = 新游戏。
said_run_opened = 已打开对局。
said_brought_back = 已找回。
said_won = 合成 2048，你赢了！游戏已暂停，等你继续。
said_game_over = 游戏结束。
said_loading_coach = 正在加载教练。
said_autoplay_started = 自动玩已开启。按加号和减号调速，按其他键停止。
said_slow = 慢速。
said_normal = 正常速度。
said_fast = 快速。
