use super::page::Page;
use crate::modes::template::TemplateMsg;

#[test]
fn it_slides_the_board_on_show_until_it_is_reset_or_left() {
    let mut page = Page::open("#position=1100000000000000");
    page.act(TemplateMsg::Start);
    page.press("d");
    assert_eq!((page.mode(), &*page.code()), ("template", "0002000000000000"));
    page.press("r");
    assert_eq!(page.code(), "1100000000000000");
    page.press("Escape");
    assert_eq!(page.mode(), "game");
}
