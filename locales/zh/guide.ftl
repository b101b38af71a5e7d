guide_contents = 指南
guide_way_back = 返回游戏

## About

about_heading = 简介
about = 2048 是一款在 { $side }×{ $side } 棋盘上玩的滑块益智游戏。合并相同的方块，一步步合成 { $goal }。游戏在你的设备上运行，无需账号，没有广告，也不会追踪你。访问过一次就能离线玩。

## How to play. Each caption stands under a picture of a board before and after a move.

rule_moves = 开局有两个方块。每走一步，所有方块都滑向同一边，然后空格里会随机出现一个新方块：有 { $percent }% 的概率是 2，否则是 4。
rule_moves_caption = 向下：两个方块滑动，第三个出现。
rule_merges = 两个相同的方块相遇就合并成一个，合成几就得几分。配对从移向的那一边开始，每个方块一步只能合并一次。
rule_merges_caption = 向左移动得 { points }（新方块还没出现）。
rule_blocked = 如果棋盘没有变化，就不算一步，也不会出现新方块。
rule_blocked_caption = 向右走不动。
rule_pause = 第一次合成 { $goal } 时，对局会暂停。点“继续”就能接着玩。
rule_pause_caption = 向左合成 2048。
rule_end = 哪个方向都走不动时，对局结束。
rule_end_caption = 向左：新方块卡死了棋盘。
rule_undo = “{ undo }”可以退回一步，也能撤回“继续”，最多退回最近 { $limit } 次操作，对局结束后也能用。“恢复”可以重新执行撤销的操作。
rule_undo_caption = 撤销后，棋盘又能动了。
rule_restart = “重玩”会回到本局的开局，“新对局”则另开一局。两者都会把分数和步数归零，并清空撤销记录。
rule_restart_caption = 走了两步后重玩。
rule_not_saved = 对局默认不保存。刷新页面后可以接着玩，但关闭标签页，对局就没了。想保留对局，请打开“更多”里的“设置”，开启“保存在此设备”。

## Tips

tips_heading = 技巧
tip_lesson = 课程：{ $lesson }
tip_corner_heading = 给最大方块安个家
tip_corner = 让它待在一个角落或贴着一条边，别往反方向移动，免得把它带走。
tip_corner_keeps = 向左，128 留在角落。
tip_corner_pulls = 向上，它就被带出来了。
tip_pairs_heading = 看清整个棋盘
tip_pairs = 一步可以合并好几对，中间隔着空格也行。
tip_pairs_caption = 向左合并 { $pairs } 对，得 { points }。
tip_room_heading = 留出空间
tip_room = 大方块按大小排成一串，就是数字链。在它附近留些空格，小方块才能越合越大，再并入链中。
tip_room_roomy = 向下留出 { $cells } 个空格。
tip_room_tight = 向右只留一格，刚够放新方块。
tip_continue_heading = 继不继续，由你决定
tip_continue = 合成 2048 就算赢。你可以就此收手，也可以看看这局能走多远。
tip_continue_caption = 向左就赢了，还有空间接着玩。
tip_undo_heading = 用撤销研究走法
tip_undo = 棋盘拥挤时，每个方向都试一试，再撤销回来。
tip_undo_fatal = 向右，如果出的是 2，这局就结束了。
tip_undo_safe = 向下还能接着玩。

## Controls

controls_heading = 操作
touch_heading = 触屏和鼠标
touch = 在棋盘上或棋盘旁边滑动、拖动，或者点方向按钮。“{ undo }”“重玩”“新对局”和“继续”都会立即生效，不会再次确认。在“设置”里可以把方向按钮移到左侧，也可以开启音效。
keyboard_heading = 键盘
keyboard = 棋盘在屏幕内且获得焦点时，按键才有效。点击棋盘，或按 Tab 键选中它。
keys_move = 方向键或 W A S D
keys_move_action = 移动
keys_undo_action = 撤销、恢复
keys_speed = + 和 −
keys_speed_action = 调整自动游戏的速度
keys_escape = Esc
keys_escape_action = 取消滑动，或关闭面板
screen_reader_heading = 使用读屏软件
screen_reader = 每次操作都会播报。如果按方向键只是朗读页面而不移动方块，请切换到焦点模式：在 Orca 中按 Insert 加 A。
keys_row_action = 朗读一行（从上往下数）
keys_column_action = 朗读一列（从左往右数）
keys_board_action = 朗读整个棋盘
keys_score_action = 朗读分数、步数和可走方向

## Levels and progress

progress_heading = 关卡与进度
progress_levels = 游戏只有一个棋盘，没有关卡，也不计时。大方块越占地方，难度自然就越高。“重玩”让你用同样的方块换一种走法，“新对局”则会给出不同的方块。
progress_kept_html = 设置和“{ learn }”的进度始终会保留。对局和最高分则会在关闭标签页后清除，除非开启<b>保存在此设备</b>。走到第 30 步或第一局结束时，游戏会问你一次；安装的应用默认开启。关闭该功能会删除已保存的对局。最高分只算你自己玩的，不算自动游戏，也不算朋友开了头的对局。
progress_backup_html = 这些数据只存在这个浏览器里，而<b>一周不访问，Safari 就会清除网站的数据</b>。为防丢失，请把应用安装到主屏幕，或保存一份备份，两者都在“设置”里。从 Safari 安装的应用起初没有数据，需要像换新设备一样，用备份来恢复。

## Keep and share a game

keep_heading = 保存与分享对局
keep_games_html = <b>{ your_games }</b>会列出你玩过的每一局，并显示你的进步。你可以在那里继续、复盘、分享或删除对局。
keep_bring_back_html = 玩过的对局被新对局替换后，会出现<b>找回</b>按钮，直到新对局走满 { $long } 步。它会找回最近一个走了至少 { $long } 步的对局；如果没有，就找回最近的一局。
keep_share_html = “更多”里的<b>分享</b>可以发送你的成绩，并注明用过哪些辅助。另外还有三种链接。第一种包含到目前为止的整个对局。挑战链接让朋友用同样的方块，争取超过你的分数。局面链接则只包含棋盘。
keep_today_html = <b>今日</b>里有一个对局和一道题，同一天里所有人的都一样。成绩以第一次为准。每天完成任意一项，连续天数就会增加。
keep_replay_html = “更多”里的<a href="replay/">打开回放或棋盘</a>可以载入文件或粘贴的棋盘，你可以从任意一步接手。

## The coach

coach_heading = 教练
coach_download = 首次使用教练时需要下载 1.3 MB；棋盘上挤了四个大方块，或教练自己玩到 4096 后，还会再下载 5.6 MB。一局走满 30 步后也会下载教练（浏览器开启省流量模式时除外），这样离线也能用提示和复盘。教练只看得到棋盘，和你一样不知道下一个方块是什么。它给每种走法标出的数字，是发挥稳定的玩家合成下一个大方块的概率。有四个或更多大方块时，这个数字是教练自己的概率。
coach_hints_html = <b>{ hint }</b>会标出一步走法并说明理由。在“更多”里，<b>{ coach }</b>会在你玩的时候指出失误，<b>自动游戏</b>会一直替你走，直到你叫停。
coach_review_html = 对局结束时或在“更多”里可以<b>{ review }</b>：它会分析败因，指出一个要改进的地方，并评估你的水平。你还可以在那里练习错题、试试别的走法，或摆出任意局面来特训。

## FAQ

faq_heading = 常见问题
faq_merge = 方块怎样合并？
faq_merge_answer = 相同的方块两两合并。一排有三个相同的方块时，往哪边移动，靠那边的两个就合并。
faq_twice = 一个方块能在一步里合并两次吗？
faq_twice_answer = 不能。一行 2、2、2、2 会变成 4、4。
faq_score = 分数怎么算？
faq_score_answer = 按合成的方块算。合并两个 16 得 32 分。
faq_new_tile = 每一步都会出现新方块吗？
faq_new_tile_answer = 会，只要棋盘有变化。
faq_2048 = 合成 2048 后会怎样？对局就结束了吗？
faq_2048_answer = 只会暂停一次。点“继续”后，只要还能移动就能一直玩，最大可以合成 { $largest }。
faq_every_game = 每一局都能合成 2048 吗？
faq_every_game_answer = 不一定。新方块是随机出现的，要是接连不走运，再小心也可能卡死。
faq_save = 对局可以撤销或保存吗？
faq_save_answer = “{ undo }”每次退回一个操作。想保留对局，请在“设置”里开启“保存在此设备”。想换一台设备，请保存备份，再到新设备上恢复。
faq_undo = 撤销会还原哪些内容？
faq_undo_answer = 方块、分数、步数、暂停状态，以及之后要出现的方块。再走同样的一步，出现的新方块也一样。
faq_privacy = 链接会把我的对局上传到别处吗？
faq_privacy_answer = 不会。对局保存在网址中 # 后面的部分，浏览器从不会把这部分发送给服务器。

## Between the game and the guide

game_needs_scripts = 游戏需要 JavaScript，但它已被禁用。请启用后刷新页面。下方的指南不受影响，可以照常阅读。
game_keys = 按方向键移动，Z 撤销，Y 恢复，H 提示。按 1 到 4 朗读一行，5 到 8 朗读一列，B 朗读整个棋盘。
