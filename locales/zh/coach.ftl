## What a move does

merges_in_corner = { $form ->
    [hint] { direction }移动，在角落把两个 { $tile } 合成 { $double }。
    [second] 同时还在角落合并了两个 { $tile }。
    [lacking] { direction }移动会错过在角落合并两个 { $tile } 的机会。
   *[first] 这一步在角落把两个 { $tile } 合成了 { $double }。
}
keeps_corner = { $form ->
    [hint] { direction }移动，让 { $tile } 留在角落。
    [second] 同时还让 { $tile } 留在了角落。
    [lacking] { direction }移动会把 { $tile } 带出角落。
   *[first] 这一步让 { $tile } 留在了角落。
}
regains_corner = { $form ->
    [hint] { direction }移动，把 { $tile } 送进角落。
    [second] 同时还把 { $tile } 送进了角落。
    [lacking] { direction }移动会错过把 { $tile } 送进角落的机会。
   *[first] 这一步把 { $tile } 送进了角落。
}
clears_way_to_corner = { $form ->
    [hint] { direction }移动，给 { $tile } 让出通往角落的路。
    [second] 同时还给 { $tile } 让出了通往角落的路。
    [lacking] { direction }移动没能给 { $tile } 让出通往角落的路。
   *[first] 这一步给 { $tile } 让出了通往角落的路。
}
on_edge = { $form ->
    [hint] { direction }移动，别让 { $tile } 待在棋盘中间。
    [second] 同时还让 { $tile } 靠着边。
    [lacking] { direction }移动会让 { $tile } 停在棋盘中间。
   *[first] 这一步让 { $tile } 靠在棋盘边上。
}
line = { $line ->
    [up] 顶行
    [down] 底行
    [left] 最左列
   *[right] 最右列
}
keeps_row = { $form ->
    [hint] { direction }移动，让 { $tile } 留在{ line }。
    [second] 同时还让 { $tile } 留在了{ line }。
    [lacking] { direction }移动会把 { $tile } 带离{ line }。
   *[first] 这一步让 { $tile } 留在了{ line }。
}
locks_row = { $form ->
    [hint] { direction }移动，用排满的{ line }把 { $tile } 固定住。
    [second] 同时还用排满的{ line }固定住了 { $tile }。
   *[first] 这一步用排满的{ line }固定住了 { $tile }。
}
leaves_gap = { direction }移动之后，{ line }会有空格。
leaves_pair = { direction }移动之后，{ line }里有对子，所以还会滑动。
frees = { $form ->
    [hint] { direction }移动，打破大方块对 { $tile } 的包围。
    [second] 同时还打破了对 { $tile } 的包围。
    [lacking] { direction }移动之后，{ $tile } 仍被大方块困着。
   *[first] 这一步打破了大方块对 { $tile } 的包围。
}
merges = { $form ->
    [hint] { direction }移动，合并两个 { $tile }。
    [second] 同时还合并了两个 { $tile }。
    [lacking] { direction }移动会错过合并两个 { $tile } 的机会。
   *[first] 这一步合并了两个 { $tile }。
}
merges_pairs = { $form ->
    [hint] { direction }移动，一次合并 { $pairs } 对。
    [second] 同时还合并了 { $pairs } 对。
    [lacking] { direction }移动会错过同时合并 { $pairs } 对的机会。
   *[first] 这一步同时合并了 { $pairs } 对。
}
lines_up = { $form ->
    [hint] { direction }移动，让两个 { $tile } 挨在一起。
    [second] 同时还让两个 { $tile } 挨在一起。
    [lacking] { direction }移动会错过让两个 { $tile } 挨在一起的机会。
   *[first] 这一步让两个 { $tile } 挨在一起，接着就能合并。
}
makes_second = { $form ->
    [hint] { direction }移动，在 { $tile } 旁边再合成一个。
    [second] 同时还在 { $tile } 旁边又合成了一个。
    [lacking] { direction }移动会错过在 { $tile } 旁边再合成一个的机会。
   *[first] 这一步在 { $tile } 旁边又合成了一个，接着就能合并。
}
beside = { $form ->
    [hint] { direction }移动，让 { $tile } 挨着 { $double }。
    [second] 同时还让 { $tile } 挨着 { $double }。
    [lacking] { direction }移动之后，{ $tile } 挨不着 { $double }。
   *[first] 这一步让 { $tile } 挨着 { $double }。
}
joins_pair = { $form ->
    [hint] { direction }移动，把分开的两个 { $tile } 凑到一起。
    [second] 同时还把分开的两个 { $tile } 凑到了一起。
    [lacking] { direction }移动会错过把两个 { $tile } 凑到一起的机会。
   *[first] 这一步把原本分开的两个 { $tile } 凑到了一起。
}
joins = { $form ->
    [hint] { direction }移动，把 { $tile } 和 { $other } 凑到一起。
    [second] 同时还把 { $tile } 和 { $other } 凑到了一起。
   *[first] 这一步把 { $tile } 和 { $other } 凑到了一起。
}
moves_only = { $form ->
    [hint] { direction }移动，这样比 { $tile } 大的方块都不会动。
    [second] 而且比 { $tile } 大的方块都不会动。
   *[first] 这一步不会带动任何比 { $tile } 大的方块。
}
merges_beside = { $form ->
    [hint] { direction }移动，把两个 { $tile } 合并到 { $other } 旁边。
    [second] 同时还把两个 { $tile } 合并到了 { $other } 旁边。
    [lacking] { direction }移动会错过把两个 { $tile } 合并到 { $other } 旁边的机会。
   *[first] 这一步把两个 { $tile } 合并到了 { $other } 旁边。
}
gathers = { $form ->
    [hint] { direction }移动，让方块往 { $tile } 那边靠拢。
    [second] 同时还让方块往 { $tile } 那边靠拢。
    [lacking] { direction }移动不能让方块往 { $tile } 那边靠拢。
   *[first] 这一步让方块往 { $tile } 那边靠拢。
}
later_merge = { $kind ->
    [alone] 再凑出并合并一个 { $tile }
   *[pair] 合并两个 { $tile }
}
sets_up = { $form ->
    [hint] { direction }移动，接下来更有机会{ later_merge }。
   *[first] 这样走，接下来更有机会{ later_merge }。
}

## What a move risks

risk_at_once = { $risk ->
    [100] { direction }移动会让对局立刻结束。
    [90] { direction }移动有 90% 的概率让对局立刻结束。
   *[other] { direction }移动有 10% 的概率让对局立刻结束。
}
risk_soon = { $risk ->
    [100] { direction }移动之后，五步之内必定卡死。
   *[other] { direction }移动之后，五步之内卡死的概率是 { $risk }%。
}
risk_of_forced_move = { direction }移动之后，有 { $risk }% 的概率下一步只能把 { $tile } 带出角落。
delays_merge = { $moves ->
    [1] { direction }移动会让下一步{ later_merge } 的概率从 { $better }% 降到 { $worse }%。
   *[other] { direction }移动会让 { moves }内{ later_merge } 的概率从 { $better }% 降到 { $worse }%。
}
crowds_later = { direction }移动会让棋盘更挤：{ moves }后大约只有 { $cells } 个空格，本来可以有 { $better } 个。
traps = { direction }移动会把 { $tile } 困在大方块中间。
no_plain_fault = { direction }移动之后，局面会更难走。

## The rest of a hint

swipe = { direction }移动。
only_move = { direction }移动，只有这一步可走。
makes = { direction }移动，合成 { $tile }。
makes_too = { direction }移动也能合成 { $tile }。
own_risk = { $risk ->
    [100] 这一局怎么走都救不回来了。
    [90] 即便如此，新方块仍有 90% 的概率让对局结束。
   *[other] 即便如此，新方块仍有 10% 的概率让对局结束。
}
must_leave_corner = 无论怎么走，{ $tile } 都会离开角落。
worth_leaving_corner = 这时让 { $tile } 离开角落是值得的。
only_bad = 除了{ direction }，怎么走都可以。
only_bad_corner = 只要别{ direction }就行，那会把 { $tile } 带出角落。
only_bad_row = 只要别{ direction }就行，那会把 { $tile } 带离{ line }。
as_good = { direction }移动也差不多一样好。
all_as_good = 其他方向也差不多一样好。

## The numbers

aim_make = 合成 { $tile } 的概率
aim_last = 再撑五步的概率
chance_of_move = { direction } { $percent }%
chances = { $aim }：{ $moves }。

## A move that was played

was_only_move = 当时只有这一步可走。
was_better = { direction }移动更好。
as_good_as_best = 效果和{ direction }移动差不多。
remark_inaccuracy = 这步欠佳。
remark_mistake = 失误。
remark_blunder = 严重失误。
luck_fatal = 一个 { $tile } 落在第 { $row } 行第 { $column } 列，对局就此结束。这个概率只有 { $risk }%。
luck_forcing = 一个 { $tile } 落在第 { $row } 行第 { $column } 列，你只能{ direction }移动。
luck_awkward = 一个 { $tile } 落在第 { $row } 行第 { $column } 列，非常碍事。

## What ended the game

ending_fatal = { $risk ->
    [100] 最后一步{ direction }移动注定会输，新出的 { $tile } 卡死了棋盘。
   *[other] 最后一步{ direction }移动冒了 { $risk }% 的风险，结果新出的 { $tile } 卡死了棋盘。
}
ending_safer = { $risk ->
    [0] 当时{ direction }移动是安全的。
    [10] 当时{ direction }移动的风险只有 10%。
   *[other] 当时{ direction }移动的风险更小，是 { $risk }%。
}
ending_turning_point = { $moves ->
    [0] 这一局输在最后一步。
   *[other] 第 { $number } 步是转折点，{ moves }后对局结束。
}
ending_fatal_luck = { $risk ->
    [10] 运气不好。最后一步没走错，但新出的 { $tile } 卡死了棋盘。这种情况十次里会有一次。
   *[other] 走到最后一步时，棋盘已经挤得没法救了，新出的 { $tile } 把它卡死了。
}
ending_earlier_luck = 运气不好。第 { $number } 步没走错，但新出的 { $tile } 位置太差，{ moves }后棋盘就卡死了。

## One thing to change

lapses_in_occasions = { $occasions } 次里有 { $lapses } 次
good_tenths = { $good ->
    [0] 不到 1 成
    [10] 几乎全部
   *[other] 约 { $good } 成
}
bad_tenths = { $bad ->
    [0] 不到 1 成
    [10] 几乎全部
   *[other] 约 { $bad } 成
}
habit_figure = { $habit ->
    [no-corner] 最大方块{ good_tenths }的时间待在角落。
    [leaves-corner] 有得选的时候，你 { lapses_in_occasions }把最大方块带出了角落。
    [breaks-row] 有得选的时候，你 { lapses_in_occasions }把大方块带离了那一排。
    [leaves-row-open] 最大方块那一排，{ good_tenths }的时间是填满锁住的。
    [traps-tiles] { bad_tenths }的时间里，有小方块被大方块困住。
    [skips-merges] 各方向合并数不同时，你 { lapses_in_occasions }选了合并较少的。
    [risks-forced-move] 有得选的时候，你 { lapses_in_occasions }冒了被逼出角落的风险。
    [breaks-chain] { good_tenths }的时间里，256 及以上的方块按大小连成一条链。
   *[takes-risks] 有更安全的方向时，你 { lapses_in_occasions }冒了卡死的风险。
}
habit_advice = { $habit ->
    [no-corner] 选定一个角落，尽量只用朝向它的两个方向。
    [leaves-corner] 每走一步之前，先确认角落的方块不会动。
    [breaks-row] 让大方块贴着一条边，不要往远离这条边的方向移动。
    [leaves-row-open] 用四个不同的方块填满那一排，它就滑不动了。
    [traps-tiles] 每个小方块旁边，都要留一个空格或另一个小方块。
    [skips-merges] 只要角落不动，能合并几对就合并几对。
    [risks-forced-move] 别让所有方块正好挤满几排又没有对子，也别一次合掉太多。
    [breaks-chain] 每次合出大方块后，先把它放到比它大一级的方块旁边，再继续。
   *[takes-risks] 空格只剩三个或更少时，选一个走完后有相同方块相邻的方向。
}
short_figure = { $habit ->
    [no-corner] { good_tenths }
    [leaves-row-open] { good_tenths }
    [breaks-chain] { good_tenths }
    [traps-tiles] { bad_tenths }
   *[other] { lapses_in_occasions }
}
trend_same_habit = 上一局：{ $before }。
trend_earlier_habit = 上次的重点是“{ $title }”。当时：{ $before }；现在：{ $after }。
trend_progress = 进步很明显！
habit_in_earlier_games = 这一局没有遇到这种情况，下面是最近 { $games } 局的统计。
clearest_case = 最典型的一次在第 { $number } 步。
sound_title = 这局很稳
sound_game = 教练没有发现失误。
sound_in_corner = 教练没有发现失误，最大方块{ good_tenths }的时间待在角落。
nothing_to_judge = 还没有可以点评的走法。
scattered_title = 没有明显的坏习惯
scattered = 先看第 { $number } 步，这一步损失最大。

## The level

level = 照这个水平，通常能合成 { $tile }。
