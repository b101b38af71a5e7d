## The game's page

site_name = 2048
site_title = 2048：数字合并游戏
site_description = 用键盘、触屏或读屏软件玩 2048，支持撤销和回放，还有教练指导。免费，可离线玩，无广告，不追踪。
preview_description = 经典滑块益智游戏，支持撤销和回放，还有教练指导。无广告，不追踪。
preview_picture = 2048 棋盘，方块的颜色从米白、橙、红、紫一直到蓝
app_description = 经典滑块益智游戏，支持撤销和回放，还有教练指导。
credit_html = 2048 的原作者是 <a href="https://github.com/gabrielecirulli/2048">Gabriele Cirulli</a>。本版本是采用 MIT 许可证的自由软件。

## The replay page

replay_description = 和教练一起复盘 2048 对局、练习错题，还能摆出任意局面来特训。支持打开对局链接、Verse 和 RPL1 回放，以及粘贴的棋盘。
replay_needs_scripts = 复盘页需要 JavaScript，但它已被禁用。请启用后刷新页面。
replay_keys_heading = 棋盘获得焦点时可用的按键
replay_keys = 按 W、A、S、D 试走一步。按左右方向键逐步查看对局，N 和 P 分别跳到下一个和上一个失误，Esc 返回对局。按 H 朗读点评，1 到 4 朗读一行，5 到 8 朗读一列，B 朗读整个棋盘。

## Learn

learn_description = 用简短的课程学会 2048，从第一次合并一直到 16384。还有每日一题和连对闯关。
learn_needs_scripts = 课程和题目需要 JavaScript，但它已被禁用。请启用后刷新页面。
learn_keys = 上课或做题时，按方向键移动，H 提示，R 重来。按 I 朗读任务，1 到 4 朗读一行，5 到 8 朗读一列，B 朗读整个棋盘。

## Languages, on every page

language_name = 简体中文
language_offer = 玩简体中文版
language_decline = 不用了
language_offline = 该语言加载失败。请检查网络后重试。
translation_note = 译文由语言模型生成，未经母语者校对。如需纠错，请在本项目的源代码仓库提交 issue。
send_correction = 提交纠错

## The loader, on every page

loader_slow = 正在加载游戏…你的操作会保留。
loader_stalled = 游戏仍在加载。请检查网络，或刷新页面。
loader_crashed = 抱歉，游戏崩溃了。刷新页面即可继续这一局。
loader_failed = 游戏加载失败。
loader_from_file = 游戏是作为本地文件打开的，但它需要通过 Web 服务器运行。
loader_no_slash = 网址中“{ $path }”的后面需要加一个斜杠。
loader_no_wasm = 游戏需要 WebAssembly，但此浏览器不支持或已将其禁用。
loader_too_old = 浏览器版本过低。{ loader_needs }
loader_too_old_or_damaged = 可能是浏览器版本过低，或有文件损坏。{ loader_needs }
loader_needs = 游戏需要 Safari 16.4、Chrome 104、Firefox 114 或更高版本。
loader_offline = 请检查网络，然后刷新页面。

## The page for a missing address

not_found = 这个网址没有对应的页面。
