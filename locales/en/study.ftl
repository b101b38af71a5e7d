### Words that the replay page and Learn share.

back_to_game = Back to the game
copied = Copied
skip = Skip
said_heading = { $heading }.
