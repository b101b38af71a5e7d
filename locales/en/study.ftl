### Words that the replay page and Learn share.

copied = Copied
skip = Skip
# This turns a heading into a sentence for a screen reader.
said_heading = { $heading }.
endgames = Endgames
