use engine::Direction;

#[derive(Clone, Copy, Debug)]
pub enum TemplateMsg {
    Start,
    Slide(Direction),
    Reset,
}
