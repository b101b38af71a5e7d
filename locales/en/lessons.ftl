### The lessons of Learn. docs/learn.md says how to write one.
### Each has a title, its idea, the caption of its demonstration, and a sentence for each exercise.
### The boards are in crates/course/lessons. Large tiles are always at the bottom left.

## To 512

lesson_slide_and_merge_title = Slide and merge
lesson_slide_and_merge_idea = A move slides all the tiles. Two tiles with the same number merge: 2 and 2 make 4. Keep merging to make a 2048.
lesson_slide_and_merge_caption = Left merges the 2s, and down merges the 4s. After each move a new tile appears: usually a 2, and sometimes a 4.
lesson_slide_and_merge_1 = Tiles slide as far as they can. To move, use the arrow keys or the direction buttons, or swipe.
lesson_slide_and_merge_2 = Slide the two 4s into each other, and they merge.
lesson_slide_and_merge_3 = A tile merges only once in a move. Make two 8s first, and then merge those.
lesson_slide_and_merge_4 = Tiles can only merge in the same row or column. Slide both 8s to one edge first.
lesson_slide_and_merge_5 = The game ends when the board is full and nothing can merge. Merge the bottom 4s so that the new 8 touches another 8.

lesson_make_room_title = Make room
lesson_make_room_idea = Each move adds a tile, and each merge takes one away. To keep room, choose the move that merges the most pairs.
lesson_make_room_caption = One move left merges three pairs: the 4s, the 2s and two of the 8s.
lesson_make_room_1 = A pair is two tiles with the same number. They merge even if there is a gap between them.
lesson_make_room_2 = Count the pairs in the rows, and then those in the columns.
lesson_make_room_3 = Nothing can merge yet. First slide the 8, 4 and 2 over the tiles that match them.

lesson_pick_a_corner_title = Pick a corner
lesson_pick_a_corner_idea = Keep your largest tile in a corner, where it is out of the way. Any corner works. These lessons use the bottom left one.
lesson_pick_a_corner_caption = Down and then left bring the 32 into the corner.
lesson_pick_a_corner_1 = The corner is outlined, and nothing is in the way.
lesson_pick_a_corner_2 = The order of your moves matters. Do not let the 4 get there first.
lesson_pick_a_corner_3 = The 8 has taken the corner. The 64’s row is full, so it cannot slide. Slide the 8 away, and then drop the 64 in.

lesson_three_directions_title = Three directions
lesson_three_directions_idea = Play with down and left, and sometimes right. Avoid up, because it pulls your largest tile out of its corner.
lesson_three_directions_caption = With only down and left, the 8s and 16s merge, and the 64 never moves.
lesson_three_directions_1 = Left and right both merge the 16s, but one of them moves the 64.
lesson_three_directions_2 = Get one 16 above the other, and then merge them.
lesson_three_directions_3 = Drop the upper 16, and then merge along the bottom row.

lesson_line_up_a_pair_title = Line up a pair
lesson_line_up_a_pair_idea = Think one move ahead. Use one move to bring two equal tiles together, and the next to merge them.
lesson_line_up_a_pair_caption = Left puts one 8 above the other. Down then merges them.
lesson_line_up_a_pair_1 = Picture where the upper 8 stops after each move.
lesson_line_up_a_pair_2 = The 16s are far apart. One move puts them in the same column.
lesson_line_up_a_pair_3 = The upper 32 would slide too far left. First get a small tile beside it, to stop it.

lesson_lock_your_row_title = Lock your row
lesson_lock_your_row_idea = A full bottom row with no pair in it cannot slide. We call it locked. Moving right is then as safe as moving left.
lesson_lock_your_row_caption = Down fills the bottom row. After that, neither right nor left moves it.
lesson_lock_your_row_1 = A locked row has four tiles and no pair. Filling the gap right now would make a pair of 4s.
lesson_lock_your_row_2 = This row is full, but its 16s can merge, so it can still slide. Merge them, and fill the gap.
lesson_lock_your_row_3 = The upper 32 has to go right. Lock the bottom row first.

## To 2048

lesson_feed_the_row_title = Feed the bottom row
lesson_feed_the_row_idea = To double a tile in the bottom row, build an equal tile above it and drop it in. Start with the tiles near the corner.
lesson_feed_the_row_caption = Two 16s make a 32 above the other 32. Down then drops it in.
lesson_feed_the_row_1 = You have a second 32. Get it above the first one.
lesson_feed_the_row_2 = First fill the gap beside the two 16s. Then their 32 will stop above the other 32.
lesson_feed_the_row_3 = Build a second 64 from the 16s and the upper 32. Then drop it in.

lesson_build_a_chain_title = Build a chain
lesson_build_a_chain_idea = Keep large tiles low and in order of size, with smaller tiles above. In such a chain, each merge leads to the next.
lesson_build_a_chain_caption = One 32 sets off the whole chain: 64, 128, 256 and 512.
lesson_build_a_chain_1 = Start at the small end of the chain.
lesson_build_a_chain_2 = The upper 64 is larger than the tile below it. Move it to where it can join the chain.
lesson_build_a_chain_3 = Two 64s make the 128 that this chain needs.

lesson_free_a_small_tile_title = Free a small tile
lesson_free_a_small_tile_idea = A small tile between large ones wastes a cell. Move the large tile that covers it, and merge the small one until it fits in.
lesson_free_a_small_tile_caption = Left takes the 16 off the trapped 2, and brings another 2. Down merges them.
lesson_free_a_small_tile_1 = The 4 in the bottom row is trapped. Get another 4 above it.
lesson_free_a_small_tile_2 = Make a 4 from the two 2s. Then put it where the 32 is now.
lesson_free_a_small_tile_3 = The 32 covers the trapped 2. Move it aside, and grow the 2 into an 8.

lesson_crowded_board_title = A crowded board
lesson_crowded_board_idea = On a nearly full board, the new tile can end the game. Choose a move that frees two cells, or leaves two equal tiles touching.
lesson_crowded_board_caption = Down merges two pairs. Whatever tile comes next, there is room to move.
lesson_crowded_board_1 = Before each move, picture the board with a new 2 or 4 on it. Could you still move?
lesson_crowded_board_2 = The 16s can merge in a row or in a column. Which way leaves you another pair?
lesson_crowded_board_3 = With one gap left, picture a new 2 in it, and then a new 4. Each must leave you a merge.

## To 8192

lesson_forced_move_title = Avoid the forced move
lesson_forced_move_idea = If your rows are full, have no pair and have nothing above them, you can only move up. Check whether one new tile could cause that.
lesson_forced_move_caption = Here is the trap. Left leaves one gap, a 2 fills it, and only up is open. The corner is lost.
lesson_forced_move_1 = One move leaves a pair in the second row from the bottom, and the other does not.
lesson_forced_move_2 = Do not leave a row of three tiles that a new tile could fill without making a pair.
lesson_forced_move_3 = After each move, a new tile must still leave you down, left or right.

lesson_snake_title = The snake
lesson_snake_idea = When the bottom row is full of large tiles, build the next row toward the right. Your chain then turns the corner like a snake.
lesson_snake_caption = The second row from the bottom merges to the right. Its 128 ends above the other 128, and drops in.
lesson_snake_1 = The next large tile belongs above the smallest tile of the bottom row.
lesson_snake_2 = Merge the 16s, and follow the snake to the right.
lesson_snake_3 = Make a second 64, and follow the snake down into the bottom row.

lesson_up_on_purpose_title = Up on purpose
lesson_up_on_purpose_idea = A full column with no pair cannot slide. If three columns are locked like this, moving up shifts only the fourth.
lesson_up_on_purpose_caption = Up lifts only the right column. Its 128 comes beside the other 128, and left merges them.
lesson_up_on_purpose_1 = The 32 in the bottom row has a match one row up.
lesson_up_on_purpose_2 = Check the three left columns for pairs. Then lift the 64.
lesson_up_on_purpose_3 = Some of the columns on the left hold a pair, so up is not safe yet.

lesson_win_back_the_corner_title = Win back the corner
lesson_win_back_the_corner_idea = If a small tile takes your corner, act at once. Hold your largest tile in a full line, and slide the small tile away.
lesson_win_back_the_corner_caption = The full row holds the 2048 while right clears the corner. Down brings it home.
lesson_win_back_the_corner_1 = The corner is empty. Take it before another tile falls in.
lesson_win_back_the_corner_2 = The row of your 2048 is full, but the bottom row has a gap.
lesson_win_back_the_corner_3 = Three columns are full and have no pair, so only the left column can slide.
lesson_win_back_the_corner_4 = This time, move up first. That gives the 4096 a full row, and the 4 can slide away.

## Beyond 8192

lesson_keep_a_spare_title = Keep a spare 32
lesson_keep_a_spare_idea = With many large tiles there is little room to build. Park a 32 beside the end of your snake, and leave it there while you build a second one.
lesson_keep_a_spare_caption = The 32 waits while the 16s merge. Then the two 32s make a 64, next to the 128.
lesson_keep_a_spare_1 = Make the spare 32 next to the 128.
lesson_keep_a_spare_2 = Bring the 16s together while the spare 32 waits.
lesson_keep_a_spare_3 = Build the second 32 from the 8s and the 16.

lesson_clear_with_care_title = Do not clear too much
lesson_clear_with_care_idea = A few loose small tiles give you safe moves. If you merge them all away, one new tile can force your large tiles out of place.
lesson_clear_with_care_caption = Here is the trap. Right merges the last small pair, a 2 fills the row, and only up is open.
lesson_clear_with_care_1 = A merge is on offer. Check which moves it would leave you.
lesson_clear_with_care_2 = The move that merges most is not always the safe one.
lesson_clear_with_care_3 = Before you merge, check that a small tile will still be free to slide.

lesson_six_in_a_block_title = Six tiles in a block
lesson_six_in_a_block_idea = Six large tiles can stand as a block, three wide and two high. Build in the column beside it. While that column is filled, you can move right.
lesson_six_in_a_block_caption = The small tiles merge down the right column, and the block never moves.
lesson_six_in_a_block_1 = Both rows of the block are full, so nothing in them can slide sideways.
lesson_six_in_a_block_2 = Get the 32 into the right column before you merge the 16s.
lesson_six_in_a_block_3 = There is a gap beside the block. Fill it before you move right.

lesson_make_16384_title = Make 16384
lesson_make_16384_idea = A finished snake merges all the way to the corner. Merge along its tail first, then down, and then along the bottom row.
lesson_make_16384_caption = Right, down, and three times left make 16384.
lesson_make_16384_1 = The new 512 must end above the other 512.
lesson_make_16384_2 = One 1024 is not yet above the other.
lesson_make_16384_3 = Take your time. One wrong move would break the snake.
