### Words that the replay page and Learn share.

back_to_game = Back to the game
copied = Copied
skip = Skip
# This turns a heading into a sentence for a screen reader.
said_heading = { $heading }.
