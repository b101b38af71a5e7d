### Glossary
### Form of address: 你, never 您, and left out where it is obvious. A space stands between Chinese and digits or Latin letters, except within a date.
### tile: 方块
### cell: 格子 (free cell: 空格)
### board: 棋盘 (position: 局面)
### move: 步
### swipe: 滑 (向左滑)
### merge: 合并 (make a tile: 合成)
### corner: 角落
### row: 行 (bottom row: 底行; the row just above it: 倒数第二行; row or column: 一排)
### column: 列
### pair: 对子 (一对)
### run: 对局 (一局)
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
your_games = 我的战绩
retry = 重试
dismiss = 关闭
copy_link = 复制链接
link_to_copy = 要复制的链接
score_label = 分数
moves_label = 步数
points_gained = +{ $digits }
tiles_table = 方块
empty_cell = 空

## The board, for a screen reader

new_tile = 第 { $row } 行第 { $column } 列出现新方块 { $tile }。
merged = 合成了 { $tiles }。
result = { moves }，{ points }。
score_is = 分数 { $score }。
tile_at = 第 { $row } 行第 { $column } 列是 { $tile }
opening_tiles = { $tiles }。
read_row = 第 { $row } 行：{ $cells }。
read_column = 第 { $column } 列：{ $cells }。
open_directions = 可走方向：{ $directions }。
blocked_move = { direction }滑不动。
no_move = 无法移动。

## The one thing to change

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
coach_failed = 教练加载失败。请检查网络后重试，或刷新页面。你仍可以继续玩。
rough = 数据仅为粗略估计：有一张残局表未能加载。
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
