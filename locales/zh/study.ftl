back_to_game = 返回游戏
copied = 已复制
skip = 跳过
said_heading = { $heading }。
