mod lessons;
mod page;
mod puzzles;
mod stored;
