use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

/// Where a page's keys go. The page provides it as context.
#[derive(Clone, Copy, Default)]
pub struct BoardFocus {
    pub board: NodeRef<Div>,
    /// The board with its dialog.
    pub stage: NodeRef<Div>,
}

impl BoardFocus {
    /// Gives the keys to the board or, while a dialog lies on it, to that dialog's first action.
    pub fn give_back(self) {
        let action = |stage: web_sys::HtmlDivElement| stage.query_selector("a, button").ok()?;
        match self.stage.get_untracked().and_then(action) {
            Some(action) => focus(action.unchecked_ref()),
            None => self.focus_board(),
        }
    }

    /// Takes the keys once the page has mounted. A visitor who has scrolled to the guide, or focused
    /// something there, is left in peace.
    pub fn take_on_load(self) {
        Effect::new(move || {
            let unfocused = document().active_element().is_none_or(|element| element.tag_name() == "BODY");
            if unfocused && window().scroll_y().unwrap_or_default() < 100.0 {
                self.give_back();
            }
        });
    }

    pub fn is_on_stage(self) -> bool {
        self.stage.get_untracked().is_some_and(|stage| holds_focus(&stage))
    }

    /// For an element that is about to go, and would otherwise drop the focus.
    pub fn rescue_from(self, element: &Element) {
        if holds_focus(element) {
            self.focus_board();
        }
    }

    fn focus_board(self) {
        if let Some(board) = self.board.try_get_untracked().flatten() {
            focus(&board);
        }
    }
}

fn holds_focus(element: &Element) -> bool {
    element.contains(document().active_element().as_deref())
}

fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}
