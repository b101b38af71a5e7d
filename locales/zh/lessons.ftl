## To 512

lesson_slide_and_merge_title = 滑动与合并
lesson_slide_and_merge_idea = 每走一步，所有方块都会滑动。两个数字相同的方块会合并：2 和 2 变成 4。不断合并，就能合成 2048。
lesson_slide_and_merge_caption = 向左合并两个 2，再向下合并两个 4。每走一步都会出现一个新方块：通常是 2，偶尔是 4。
lesson_slide_and_merge_1 = 方块会一直滑到滑不动为止。可以按方向键、点方向按钮，或用手指滑动。
lesson_slide_and_merge_2 = 把两个 4 移到一起，它们就会合并。
lesson_slide_and_merge_3 = 每个方块一步只能合并一次。先合成两个 8，再把它们合并。
lesson_slide_and_merge_4 = 方块在同一行或同一列才能合并。先把两个 8 移到同一条边上。
lesson_slide_and_merge_5 = 棋盘满了又无法合并，对局就会结束。合并底行的两个 4，让合出的 8 挨着另一个 8。

lesson_make_room_title = 腾出空间
lesson_make_room_idea = 每走一步就多一个方块，每合并一对就少一个。想留出空间，就往合并得最多的方向移动。
lesson_make_room_caption = 向左一步就合并了三对：两个 4、两个 2，还有其中两个 8。
lesson_make_room_1 = 两个数字相同的方块就是一个对子。中间隔着空格也能合并。
lesson_make_room_2 = 先数数横着有几对，再数数竖着有几对。
lesson_make_room_3 = 现在还没有能合并的。先把 8、4、2 分别移到同样数字的方块上方。

lesson_pick_a_corner_title = 选一个角落
lesson_pick_a_corner_idea = 把最大方块放在角落，它就不会碍事。哪个角落都行，本课程用的是左下角。
lesson_pick_a_corner_caption = 先向下，再向左，32 就进了角落。
lesson_pick_a_corner_1 = 角落已经框出来了，路上没有阻挡。
lesson_pick_a_corner_2 = 移动的顺序很重要。别让 4 抢先进了角落。
lesson_pick_a_corner_3 = 8 占了角落。64 那一行是满的，滑不动。先把 8 移开，再让 64 落下去。

lesson_three_directions_title = 只用三个方向
lesson_three_directions_idea = 主要向下和向左移动，偶尔向右。尽量别向上，那会把最大方块带出角落。
lesson_three_directions_caption = 只用向下和向左，就合并了两个 8 和两个 16，而 64 始终没动。
lesson_three_directions_1 = 有两个方向都能合并两个 16，但其中一个会带动 64。
lesson_three_directions_2 = 先把一个 16 移到另一个的上方，再合并。
lesson_three_directions_3 = 让上面的 16 落下来，剩下的就在底行完成。

lesson_line_up_a_pair_title = 先对齐，再合并
lesson_line_up_a_pair_idea = 多想一步：先走一步，把两个相同的方块凑到一起，再走一步把它们合并。
lesson_line_up_a_pair_caption = 向左，一个 8 到了另一个的上方。再向下就合并了。
lesson_line_up_a_pair_1 = 想一想，往各个方向移动，上面的 8 会停在哪里。
lesson_line_up_a_pair_2 = 两个 16 离得很远，但走一步就能到同一列。
lesson_line_up_a_pair_3 = 上面的 32 直接向左会滑过头。先让一个小方块到它旁边，把它挡住。

lesson_lock_your_row_title = 锁住底行
lesson_lock_your_row_idea = 底行填满又没有对子，就滑不动了，这叫“锁住”。这时向右移动和向左移动一样安全。
lesson_lock_your_row_caption = 向下填满底行。之后不管向右还是向左，底行都不会动。
lesson_lock_your_row_1 = 锁住的行有四个方块，而且没有对子。如果现在就填空格，会凑出一对 4。
lesson_lock_your_row_2 = 这一行虽然满了，但两个 16 能合并，所以还能滑动。先合并它们，再填上空格。
lesson_lock_your_row_3 = 上面的 32 得往右走。先把底行锁住。

## To 2048

lesson_feed_the_row_title = 把底行养大
lesson_feed_the_row_idea = 想让底行的方块翻倍，就在它上方合成一个相同的，再落下去。先从靠近角落的方块开始。
lesson_feed_the_row_caption = 两个 16 合成 32，正好在另一个 32 上方。再向下，它就落进去了。
lesson_feed_the_row_1 = 你已经有第二个 32 了。把它移到第一个的上方。
lesson_feed_the_row_2 = 先填上两个 16 旁边的空格，这样合出的 32 就会停在另一个 32 上方。
lesson_feed_the_row_3 = 用两个 16 和上面的 32 合成第二个 64，再让它落下去。

lesson_build_a_chain_title = 排出数字链
lesson_build_a_chain_idea = 大方块放在下面，按大小排好，小方块放在上面。排成这样的数字链，就能一个接一个地合并。
lesson_build_a_chain_caption = 一个 32 就带动了整条链：64、128、256、512。
lesson_build_a_chain_1 = 从数字链小的那一头开始。
lesson_build_a_chain_2 = 上面的 64 比它下方的方块大。把它移到能接上数字链的位置。
lesson_build_a_chain_3 = 这条链还缺一个 128，两个 64 正好能合成。

lesson_free_a_small_tile_title = 救出小方块
lesson_free_a_small_tile_idea = 小方块夹在大方块中间，会白占一格。先挪开压着它的大方块，再把它合大，直到和旁边的接得上。
lesson_free_a_small_tile_caption = 向左，压着 2 的 16 挪开了，另一个 2 补了过来。再向下，两个 2 就合并了。
lesson_free_a_small_tile_1 = 底行的 4 被困住了。把另一个 4 移到它上方。
lesson_free_a_small_tile_2 = 先把两个 2 合成 4，再把它移到 32 现在的位置。
lesson_free_a_small_tile_3 = 32 压着被困的 2。把 32 挪开，再把这个 2 一路合到 8。

lesson_crowded_board_title = 棋盘快满了
lesson_crowded_board_idea = 棋盘快满时，一个新方块就可能让对局结束。要选能腾出两个空格，或能让两个相同方块相邻的方向。
lesson_crowded_board_caption = 向下合并两对。不管接下来出什么方块，都还有路可走。
lesson_crowded_board_1 = 走之前先想一想：棋盘上再多一个 2 或 4，你还走得动吗？
lesson_crowded_board_2 = 16 可以横着合并，也可以竖着合并。哪一种能再留下一对？
lesson_crowded_board_3 = 只剩一个空格时，先想那里出 2，再想那里出 4。两种情况下都要有方块可合并。

## To 8192

lesson_forced_move_title = 别被逼着向上移动
lesson_forced_move_idea = 如果下面几行都是满的，没有对子，上方又没有方块，就只能向上移动。先看看一个新方块会不会造成这种局面。
lesson_forced_move_caption = 陷阱就在这里：向左留下一个空格，被 2 填上后就只能向上移动，角落丢了。
lesson_forced_move_1 = 一个方向会在倒数第二行留下对子，另一个不会。
lesson_forced_move_2 = 如果一行有三个方块，新方块填满它又凑不成对子，就危险了。别留下这样的行。
lesson_forced_move_3 = 每走一步，不管新方块怎么出，都要保证还能向下、向左或向右移动。

lesson_snake_title = 蛇形排列
lesson_snake_idea = 底行排满大方块后，倒数第二行要往右边合。这样数字链就会像蛇一样拐个弯。
lesson_snake_caption = 倒数第二行向右合并，合出的 128 停在另一个 128 上方，再落下去。
lesson_snake_1 = 下一个大方块，应该放在底行最小的方块上方。
lesson_snake_2 = 合并两个 16，再顺着蛇形往右合。
lesson_snake_3 = 合成第二个 64，再顺着蛇形一路合进底行。

lesson_up_on_purpose_title = 主动向上移动
lesson_up_on_purpose_idea = 一列填满又没有对子，就滑不动。如果三列都这样锁住了，向上移动就只会带动剩下的那一列。
lesson_up_on_purpose_caption = 向上只抬起最右一列。那里的 128 来到另一个 128 旁边，再向左就合并了。
lesson_up_on_purpose_1 = 底行有个 32，倒数第二行也有一个。
lesson_up_on_purpose_2 = 先看左边三列有没有对子，再把 64 抬上去。
lesson_up_on_purpose_3 = 左边三列里还有对子，现在向上移动不安全。

lesson_win_back_the_corner_title = 夺回角落
lesson_win_back_the_corner_idea = 角落被小方块占了，要马上处理。用满满一排固定住最大方块，再把小方块移开。
lesson_win_back_the_corner_caption = 2048 那一行是满的，向右移动不会带动它，只会腾出角落。再向下，它就回去了。
lesson_win_back_the_corner_1 = 角落空着。趁别的方块还没落进去，赶快占住。
lesson_win_back_the_corner_2 = 2048 那一行是满的，而底行有一个空格。
lesson_win_back_the_corner_3 = 有三列是满的，又没有对子，所以只有最左一列能滑动。
lesson_win_back_the_corner_4 = 这次先向上移动。这样 4096 所在的行就是满的，4 也能移开了。

## Beyond 8192

lesson_keep_a_spare_title = 留一个备用的 32
lesson_keep_a_spare_idea = 大方块一多，能用来合并的地方就少了。把一个 32 留在数字链末端旁边，再去合成第二个。
lesson_keep_a_spare_caption = 32 原地等着两个 16 合并。然后两个 32 合成 64，紧挨着 128。
lesson_keep_a_spare_1 = 在 128 旁边合成备用的 32。
lesson_keep_a_spare_2 = 备用的 32 别动，把两个 16 凑到一起。
lesson_keep_a_spare_3 = 用两个 8 和那个 16 合成第二个 32。

lesson_clear_with_care_title = 别合得太干净
lesson_clear_with_care_idea = 留几个零散的小方块，才有安全的方向可走。要是全合掉了，一个新方块就可能逼你移动大方块。
lesson_clear_with_care_caption = 陷阱就在这里：向右合掉了最后一对小方块，一个 2 把这行填满，就只能向上移动了。
lesson_clear_with_care_1 = 眼前有能合并的。先看看合并后还剩哪些方向可走。
lesson_clear_with_care_2 = 合并最多的方向不一定安全。
lesson_clear_with_care_3 = 合并之前，先确认之后还有小方块能滑动。

lesson_six_in_a_block_title = 六格方阵
lesson_six_in_a_block_idea = 六个大方块可以摆成宽三格、高两格的方阵，在旁边那一列合并。方阵旁的两格都有方块时，就可以向右移动。
lesson_six_in_a_block_caption = 小方块沿着最右一列向下合并，方阵始终不动。
lesson_six_in_a_block_1 = 方阵所在的两行都是满的，里面的方块不会左右滑动。
lesson_six_in_a_block_2 = 先把 32 移到最右一列，再合并两个 16。
lesson_six_in_a_block_3 = 方阵旁边有个空格。先填上它，再向右移动。

lesson_make_16384_title = 合成 16384
lesson_make_16384_idea = 排好的蛇形能一路合并到角落。先沿倒数第二行合并，再向下，最后沿底行合并。
lesson_make_16384_caption = 向右，向下，再向左三次，就合成了 16384。
lesson_make_16384_1 = 合出的 512 必须停在另一个 512 上方。
lesson_make_16384_2 = 两个 1024 还没有上下对齐。
lesson_make_16384_3 = 慢慢来。走错一步，蛇形就断了。
