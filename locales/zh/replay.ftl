replay_title = 复盘 · 2048
replay_title_with_score = 复盘，{ points } · 2048
replay_heading = 复盘
replay_board = 复盘棋盘
final_score = 最终分数
play_from_here = 从这里接着玩
back_to_review = 返回复盘
said_link_copied = 链接已复制。

## The comment and the four moves

this_move = 这一步
move_number = 第 { $number } 步
after_move = 第 { $number } 步之后
move_card_html = { direction }<span class="unseen">移动</span>
card_blocked = 走不动
card_played = 实战
card_tried = 试走
card_best = 最佳
card_as_good = 一样好
grade = { $grade ->
    [forced] 别无选择
    [best] 最佳
    [good] 不错
    [inaccuracy] 欠佳
    [mistake] 失误
   *[blunder] 严重失误
}
you_played = { grade }：你{ direction }移动了
last_move_grade = 上一步：{ grade }
best_here = 此时的最佳走法
now_move = 接下来{ direction }移动。
stuck_heading = 对局结束
stuck = 哪个方向都走不动了。
stuck_by_bad_luck = 这是运气不好。
then_bad_luck = 可惜随后运气不好。
now_stuck = 现在已无步可走。
odds_caption_next_move = { $aim }（下一步各方向）
about_odds_make = 每个数字表示：一位发挥稳定、从不手滑的电脑玩家走完这一步后合成 { $tile } 的概率。你自己的概率可能不同。
about_odds_coach = 每个数字表示：走完这一步后，教练自己合成 { $tile } 的概率。你自己的概率可能不同。
about_odds_last = 每个数字表示：走完这一步后，按最佳走法还能再走五步的概率。
about_odds_equal = 与最佳走法相差不超过两个百分点的，都差不多一样好。
show_sequel = 看看后续
sequel_of_played = { direction }移动之后
sequel_of_better = 改为{ direction }移动之后
sequel_length = +{ moves }
sequel_about = 如果走得好，接下来通常是这样。
sentence_endings = ！？!?

## Opening and saving

opener_heading = 打开对局或备份
choose_file = 选择回放或备份文件，或把文件拖到此页面
paste_here = 也可以粘贴链接、回放、棋盘或备份
open_pasted = 打开
save_verse = 保存为 Verse 文件
said_opened = 已打开对局：{ result }
said_saved = 已保存为 { $name }。
cannot_open = 无法打开。
cannot_save = 无法保存。
bad_goal = 特训目标既不是 4 到 131072 之间的方块，也不是“last20”，已改用默认目标。
no_game_yet = 还没有打开对局。请选择文件，或在下方粘贴。
file_unreadable = 浏览器无法读取该文件。是不是选成了文件夹？

## Why a file or pasted text was refused

file_empty = 内容为空。
file_too_large = 内容太大，上限是 { $megabytes } MB。
file_wrong_kind = 这不是能识别的回放、链接或棋盘。支持的格式有：本站链接、Verse 回放、RPL1 回放、局面代码、十六个数字，以及原版游戏的 gameState。
file_board_size = 棋盘大小是 { $size }，而这里只能显示 4x4 的对局。
file_mode = 这是模式为 { $mode } 的对局，而这里只支持经典规则。
file_cut = 回放被截断了：最后一条记录不完整。
record = { $record ->
    [opening] 开局的第 { $number } 个方块
   *[move] 第 { $number } 步
}
file_lost_symbol = { record }因文本编码转换丢失了一个字符。请改为打开原始文件。
file_stray_symbol = { record }含有字符“{ $symbol }”，回放中不会用到这个字符。
file_bad_tile = { record }不合规则：新方块必须是棋盘内的 2 或 4。
file_taken_cell = { record }不合规则：新方块落在了已有方块的格子上。
file_not_from_two_tiles = Verse 回放必须以两个小方块开局，而这一局是从摆好的局面开始的。用链接可以完整保存它。
file_cell_count = 棋盘应有 16 格，而这里有 { $cells } 格。空的格子请写 0。
file_row_length = 每行应有 4 格，而第 { $row } 行有 { $cells } 格。空的格子请写 0。
file_ambiguous = 格子有两种分法，得到的棋盘不同。请只用一种符号分隔格子，空格写 0。
file_not_a_tile = 第 { $row } 行第 { $column } 列的“{ $text }”不是方块。方块只能是 2、4、8 等，最大为 131072。
file_checksum = 回放已损坏或被截断：校验和不匹配。
file_nothing_to_undo = 回放撤销了从未走过的一步。
file_board_replaced = 回放在第 { $number } 步之前换了棋盘，所以不是同一局。
file_other_json = 这是其他程序的 JSON 数据，其中没有能识别的回放。请在那个程序里把一局导出为回放。
file_unknown_record = 第 { $number } 步是经典玩法中没有的操作。
file_is_own_csv = 这是供电子表格使用的成绩列表，不含走法。想迁移对局，请使用“设置”里的“备份或迁移进度”。
backup_cut = 备份不完整，因此没有恢复任何内容。请复制完整的备份后再试。
backup_damaged = 备份已损坏：校验和不匹配。没有恢复任何内容。
backup_newer = 备份来自更新版本的游戏，因此没有恢复任何内容。请联网刷新页面来更新游戏。
backup_too_large = 文件太大：回放的上限是 { $replay } MB，备份的上限是 { $backup } MB。

## The game

game_mode = 对局中
game_mode_keys = 按 Page Up 和 Page Down 一次跳十步，Home 和 End 跳到开头和结尾。按空格键播放或暂停。
no_game_heading = 没有打开的对局
no_game = 在下方打开一局，或从“更多”里摆一个局面。
not_reviewed_heading = 教练会怎么说？
not_reviewed = 复盘会点评每一步，并找出一个要改进的地方。
playing = 正在播放
playing_fast = 暂停即可查看教练的点评。
step_back = 上一步
step_forward = 下一步
play = 播放
play_moves = 播放全部走法
pause = 暂停
move_slider = 步数
playback_speed = 速度（每秒步数）
moves_a_second = { $moves } 步/秒
previous_mistake = 上一个失误
next_mistake = 下一个失误
said_opening = 第 { $number } 步，共 { $last } 步。{ points }。
said_place = 第 { $number } 步，共 { $last } 步：{ direction }。{ $turn }{ points }。
said_next_move = 再看下一步。

## The game's review

reviewing = 正在复盘：{ $percent }%
cancel = 取消
summary = 总结
all_moves = 全部走法
play_again = 再玩一局
ending_label = 败因 · 第 { $number } 步
habit_label = 改进重点
too_short_heading = 步数太少，无法评判
too_short = 复盘更长的对局，才能找出要改进的地方。
lesson_link = 课程
show_me = 去看看
show_ending = 导致败局的一步
show_example = 这个习惯最典型的一次
accuracy_html = 准确率 <span data-testid="accuracy" translate="no">{ $percent }</span>%
accuracy_so_far_html = 目前准确率 <span data-testid="accuracy" translate="no">{ $percent }</span>%
said_reviewing = 正在复盘。
said_reviewed = 复盘完成。
said_accuracy = 准确率 { $percent }%。
said_review_cancelled = 已取消复盘。
said_review_first = 请先点“复盘”。
said_no_mistake = 教练没有发现失误。

## The game's chart

whole_game = 整局走势
chart_of_danger = 危险度：随手走十步就卡死的概率
chart_of_score = 整局的分数变化
mistake_count = { $mistakes } 次失误
unlucky_count = { $tiles } 次不走运
milestones = 跳到合成新的最大方块的那一步
milestone = 第 { $number } 步首次合成 { $tile }
stages_heading = 各个阶段
move_range = 第 { $first } 至 { $last } 步
stage_accuracy = 准确率 { $percent }%
worst_move = 最差的一步：{ $number }

## What if

what_if = 试走
what_if_keys = 按左方向键退回一步，按右方向键走教练推荐的一步。
back_to_move = 回到第 { $number } 步
back_to_start = 回到起点
said_taken_back = 已退回。

## Practice

practice = 练习
practice_keys = 按方向键试走，H 显示答案，N 继续。
practise_mistakes = 练习错题
practise_all = 练习全部错题
puzzle_number = 找出更好的走法（{ $number }/{ $count }）
practice_finished = 练习结束
practice_untried = 你可以从复盘里再练这些局面。
next_game_focus = 下一局重点：{ $title }
coach_me = 让教练随时指导
finish = 完成
show_answer = 看答案
the_answer = 答案
next = 下一题
puzzle_heading = 当时你选择了{ direction }移动
puzzle = 换个方向会更好。在棋盘上试试，或点对应的按钮。
try_missed = 再试一次
try_best = 答对了：{ direction }移动
try_good = 答对了：{ direction }移动不比最佳走法差
practice_found = { $count } 题中答对 { $found } 题
practice_tally = { $counts }。
found_at_once = { $count } 题一次答对
found_later = { $count } 题重试后答对
answers_shown = { $count } 题看了答案
puzzles_missed = { $count } 个没找到
puzzles_skipped = { $count } 题跳过

## Set up

set_up = 摆棋
set_up_keys = 按方向键选择格子，然后输入数字，或按 Delete 清空。按 Z 撤销。
set_up_heading = 摆一个局面
set_up_help = 先选格子，再选方块。要同步别处的对局，就跟着走每一步，再补上新方块。
clear = 清空
paste_board = 粘贴棋盘
cells = 格子
cell = 第 { $row } 行第 { $column } 列：{ $tile }
palette = 放进所选格子的方块
awaiting_tile_heading = 新方块落在哪里？
awaiting_tile = 点那个格子：点一下是 2，点两下是 4。
empty_board_heading = 棋盘是空的
empty_board = 至少要有一个方块。点一个格子来添加。
impossible_board_heading = 这个局面不可能出现
impossible_board = 这些方块合并后可能超过上限 { $tile }。请拿掉一个。
lone_tile = 真实对局中至少有两个方块。
no_new_tile = 真实对局中总会有 2 或 4。

## Drill

drill = 特训
drill_keys = 按方向键移动，Z 撤销，R 再试一次，H 查看提示。
drill_title = { $name } · 2048
drill_goal = 目标
try_again = 再试一次
review_try = 复盘这次尝试
bring_back_try = 找回走了 { moves }的那次尝试
back_to_drill = 返回特训
drill_record = { $tries ->
    [0] 每次尝试的新方块都会重新随机。
   *[other] 共尝试 { $tries } 次，成功 { $made } 次。
}
drill_heading = 合成 { $tile }
drill_help = 你每走一步，教练随后给出评价。按“提示”可看下一步。
was_best = 最佳走法是{ direction }移动。
move_cost = 胜率损失 { $points }%。
lost_points = −{ $points }%
under_one = 0.{ $tenths }
drill_match = 吻合度 { $percent }%
said_costly_move = 第 { $number } 步，{ direction }。
summary_of_try = 这份总结只统计明显的错误。每一步的点评里是这次尝试中更细的评价。
try_was_made = 成功
try_was_missed = 未成功
drill_grading = 正在评价你的走法…
best_was = 你此前的最佳是 { $percent }%。
match_not_kept = 用过提示或撤销，不计入最佳成绩。
costliest_moves = 损失最大的几步
practise_these = 练习这几步
another_start = 换个开局
give_up = 放弃
drill_given_up_heading = 你放弃了这次尝试
your_corner = 你的角落
corner_name = { $corner ->
    [0] 左上角，沿行
    [1] 右上角，沿行
    [2] 左下角，沿行
    [3] 右下角，沿行
    [4] 左上角，沿列
    [5] 右上角，沿列
    [6] 左下角，沿列
   *[7] 右下角，沿列
}
no_such_endgame = 没有名为“{ $name }”的残局。“学习”里列出了全部残局。
train_endgame = 特训：{ $name }
drill_made_heading = 你合成了 { $tile }！
drill_made = 用了 { moves }。还能再成功一次吗？
drill_made_with_undo = 撤销之后的结果不计入成绩。点“再试一次”重新开始。
drill_last_goal = 撑过 { moves }
drill_last_heading = 再撑 { $count } 步
drill_lasted_heading = 你撑过了 { moves }！
drill_lasted = 换一批新方块，你还能做到吗？
drill_on_dead_board = 这个局面已无步可走，没法特训。请先后退几步。
drill_stuck_heading = 无步可走了
drill_stuck = 换一批新方块再试一次，或复盘这次尝试。

## Your games

games_title = 我的对局 · 2048
games_count = { $count ->
    [0] 还没有对局。每一局从第一步起就会列在这里。
   *[other] 共 { $count } 局。
}
games_of_visit = 这些对局只保留到你关闭此标签页为止。
games_best = 最高分
games_largest = 最大方块
games_won = 合成 2048
games_won_of = { $wins }/{ $games } 局
games_chart = 你的分数，按时间先后排列：{ $scores }
games_recent = { $games ->
    [1] 最近一局
   *[other] 最近 { $games } 局
}
your_focus = 你的改进重点
good_habit = { $habit ->
    [no-corner] 最大方块在角落的局面
    [leaves-corner] 守住角落的走法
    [breaks-row] 让大方块留在同一排的走法
    [leaves-row-open] 锁住一排的局面
    [traps-tiles] 没有方块被困住的局面
    [skips-merges] 合并最多的走法
    [risks-forced-move] 留有安全方向的走法
    [breaks-chain] 数字链完整的局面
   *[takes-risks] 安全的走法
}
focus_share = { good_habit }：{ $latest }%。
focus_share_trend = { good_habit }：之前 { $earlier }%，现在 { $latest }%。
games_with_help = 用过{ $help }
games_daily = 每日对局
games_result_only = 仅有成绩
games_borrowed = 来自链接或文件
games_reviewed = 已复盘
continue_label = 继续
delete = 删除
game_deleted = 对局已删除。
said_game_restored = 对局已恢复。
more_games = 显示更多对局
save_csv = 保存为 CSV
games_file_name = 2048-games.csv
csv_separator = ,
games_date = 日期
games_level = 水平
games_help = 辅助
games_no_help = 无
games_unknown_help = 未知
