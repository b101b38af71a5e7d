/// Asserts that an error is a short, readable sentence, whatever it quotes from the input.
pub fn check(message: &str) {
    assert!(message.starts_with(char::is_uppercase) && message.ends_with('.'), "no sentence: {message:?}");
    assert!(message.chars().count() <= 300, "too long: {message:?}");
    assert!(!message.contains(char::is_control), "unprintable: {message:?}");
}
