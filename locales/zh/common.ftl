### Glossary
### Form of address: 你, never 您, and left out where it is obvious. A space stands between Chinese and digits or Latin letters, except within a date.
### tile: 方块
### cell: 格子 (free cell: 空格)
### board: 棋盘 (position: 局面)
### move: 步 (advice: 向左移动; a choice of move: 走法)
### swipe (only the touch gesture): 滑动
### merge: 合并 (make a tile: 合成)
### corner: 角落
### row: 行 (bottom row: 底行; the row just above it: 倒数第二行; row or column: 一排)
### column: 列
### pair: 对子 (一对)
### game: 对局, 一局 (游戏 is only 2048 itself, or its page)
### seed: 种子
### hint: 提示
### coach: 教练
### review: 复盘
### replay: 回放
### practice: 练习
### drill: 特训
### lesson: 课程 (一课)
### puzzle: 题目 (一题)
### streak: 连对
### chain: 数字链
### snake: 蛇形
### locked row: 锁住的行
### walled in: 困住
### jam: 卡死
### undo, redo: 撤销, 恢复
### restart: 重玩
### bring back: 找回
### autoplay: 自动游戏
### direction buttons: 方向按钮 (the keyboard's arrows: 方向键)
### settings: 设置
### backup: 备份 (restore: 恢复备份)

## Pieces that other messages refer to

direction = { $direction ->
    [up] 向上
    [down] 向下
    [left] 向左
   *[right] 向右
}
points = { $score } 分
moves = { $moves } 步
date = { $year }年{ $month ->
    [1] 1月
    [2] 2月
    [3] 3月
    [4] 4月
    [5] 5月
    [6] 6月
    [7] 7月
    [8] 8月
    [9] 9月
    [10] 10月
    [11] 11月
   *[12] 12月
}{ $day }日
sentence_separator = { "" }
list_separator = { "、" }
percent = { $percent }%

## Buttons and labels

undo = 撤销
move_button = { direction }移动
hint = 提示
copy_result = 复制成绩
share_result = 分享成绩
learn = 学习
review = 复盘
coach = 教练
your_games = 我的对局
retry = 重试
dismiss = 关闭
copy_link = 复制链接
link_to_copy = 要复制的链接
score_label = 分数
moves_label = 步数
points_gained = +{ $digits }
tiles_table = 方块
empty_cell = 空

## The board, for a screen reader. $tiles, $cells and $directions are lists.

new_tile = 第 { $row } 行第 { $column } 列出现新方块 { $tile }。
merged = 合成了 { $tiles }。
result = { moves }，{ points }。
score_is = 分数 { $score }。
tile_at = 第 { $row } 行第 { $column } 列是 { $tile }
opening_tiles = { $tiles }。
read_row = 第 { $row } 行：{ $cells }。
read_column = 第 { $column } 列：{ $cells }。
open_directions = 可走方向：{ $directions }。
blocked_move = 无法{ direction }移动。
no_move = 无法移动。

## The one thing to change, which a review names and the next game repeats

habit_title = { $habit ->
    [no-corner] 把最大方块放进角落
    [leaves-corner] 别让最大方块离开角落
    [breaks-row] 让大方块待在同一排
    [leaves-row-open] 填满一排，锁住角落
    [traps-tiles] 别把小方块困住
    [skips-merges] 及时合并，留出空间
    [risks-forced-move] 总要留一个安全的方向
    [breaks-chain] 把大方块连成一条链
   *[takes-risks] 棋盘拥挤时要慢下来
}

## Downloads and the clipboard

loading_coach = 正在加载教练：{ $percent }%
coach_failed = 教练加载失败。请检查网络。
rough = 数据仅为粗略估计：残局表未能加载。
copy_refused = 浏览器不允许复制。链接如下：

## Why a link was refused

seed_empty = 种子为空。种子必须是整数。
seed_not_a_digit = 种子必须是整数，而“{ $symbol }”不是数字。
seed_too_large = 种子太大，最大为 { $largest }。
position_length = 局面应有 16 个字符，而这里有 { $length } 个。
position_symbol = 局面只能使用字符 0 到 9 和 a 到 h，不能使用“{ $symbol }”。
position_empty = 局面是空的，至少要有一个方块。
position_too_large = 局面中的方块太大，合并起来可能超过 { $tile }。
link_repeated = 链接中的 { $name } 出现了不止一次。
link_not_a_run = “run=”后面的内容不是已保存的对局。
link_newer = 链接使用第 { $version } 版格式，来自更新版本的游戏。请联网刷新页面来更新游戏。
link_cut = 链接不完整。请复制完整的链接后再试。
link_changed = 链接已损坏：校验和不匹配。
too_many_moves = 记录超过了 { $limit } 步，任何对局都不可能这么长。
illegal_move = 第 { $number } 步不合规则：此时没有方块能{ direction }移动。

## The header and the menus

more = 更多
share = 分享
autoplay = 自动游戏
keys_lost = 按键暂时无效。请点击棋盘，或按 Tab 键选中它。
back_to_game = 返回游戏
close = 关闭
download_refused = 浏览器不允许保存文件。
todays_puzzle = 每日一题
todays_game = 今日对局
days_in_a_row = 已连续 { $days } 天。
endgame_name = { $shape ->
    [block] 方阵冲 { $tile }
   *[snake] 蛇形冲 { $tile }
}
shared_daily_clean = { $day }的 2048 每日一题，我一次就答对了。
shared_daily_helped = { $day }的 2048 每日一题，我解出来了，不过用过提示或走错过。
game = 游戏
today = 今日
open_replay = 打开回放或棋盘
settings = 设置

## Settings

remember = 保存在此设备
remember_about = 关闭标签页后，对局仍会保留
sound = 音效
theme = 主题
theme_system = 跟随系统
theme_light = 浅色
theme_dark = 深色
tile_colours = 方块配色
colours_vivid = 鲜艳
colours_classic = 经典
animation = 动画
speed_off = 关
speed_slow = 慢
speed_normal = 正常
speed_fast = 快
pad_side = 方向按钮
side_left = 左侧
side_right = 右侧
side_off = 隐藏
language = 语言
remember_is_on = 你的对局会保存在此设备上。
forget_question = 要关闭此功能，并从此设备删除你的对局和最高分吗？“学习”的进度会保留。
forget = 关闭并删除
keep_them = 保留
forgotten = 已从此设备删除。此标签页中的对局会保留到你关闭它为止。
ask_to_remember = 关闭此标签页后，要保留你的对局吗？
no_thanks = 不用了

## Backups and storage

back_up = 备份
back_up_or_move = 备份或迁移进度
back_up_about = 备份包含你的全部对局和“学习”的进度。你可以在其他设备或已安装的应用里恢复它。恢复只会添加内容，不会覆盖那里已有的数据。
save_backup = 保存备份
copy_backup = 复制备份
restore_backup = 恢复备份
backup_saved = 备份已保存。
backup_copied = 备份已复制。请在另一台设备上打开“恢复备份”并粘贴。
backup_copy_refused = 浏览器不允许复制。请改为把备份保存为文件。
backup_restored = { $games ->
    [0] 备份已恢复，其中的对局这里都已经有了。
   *[other] 备份已恢复，新增 { $games } 局。
}
delete_everything = 全部删除
delete_everything_question = 要删除你的全部对局和“学习”的进度吗？此操作无法撤销。
delete_for_good = 删除
everything_deleted = 你的对局和进度已删除。
not_saved = 浏览器的存储空间已满或被禁用，无法保存你的对局和进度。
stored_damaged = 部分已保存的数据已损坏，无法读取。这些数据未作改动。
stored_newer = 部分已保存的数据来自更新版本的游戏，未作改动。请联网刷新页面来更新游戏。
game_is_gone = 这里没有这一局。它已被删除，或是在其他标签页或其他设备上玩的。

## Installing

install = 安装应用
install_about = 应用可以从主屏幕打开，能离线玩，还会保留你的对局。
install_now = 立即安装
install_on_iphone = 在 iPhone 或 iPad 上
install_step_share = 在 Safari 中点“共享”按钮。
install_step_add = 选择“添加到主屏幕”。
install_step_move = 应用起初没有数据。想把对局带过去，请在这里复制备份，再到应用里恢复。
install_elsewhere = 在其他浏览器中
install_by_menu = 在浏览器菜单中选择“安装”或“添加到主屏幕”。
