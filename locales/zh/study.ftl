copied = 已复制
skip = 跳过
said_heading = { $heading }。
endgames = 残局
