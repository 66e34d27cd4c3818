//! The languages that the system asks for, best first.

pub fn wanted() -> Vec<String> {
    if cfg!(all(unix, not(target_os = "macos"))) {
        from_environment(|name| std::env::var(name).ok())
    } else {
        sys_locale::get_locales().collect()
    }
}

/// POSIX's order: the first of three variables that is set hides the others. GNU's `LANGUAGE` list
/// comes before it, unless the locale is `C`.
fn from_environment(read: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let set = |name: &str| read(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    let mut wanted = Vec::new();
    if !matches!(locale.as_deref(), Some("C" | "POSIX"))
        && let Some(list) = set("LANGUAGE")
    {
        wanted.extend(list.split(':').map(str::to_owned));
    }
    wanted.extend(locale);
    wanted
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_variable_that_is_set_hides_the_others() {
        for (environment, expected) in [
            ("LC_ALL=C LANG=fr_FR.UTF-8", "C"),
            ("LC_ALL=de_DE LANG=fr_FR.UTF-8", "de_DE"),
            ("LC_ALL= LC_MESSAGES=fr_BE LANG=en_GB", "fr_BE"),
            ("LANGUAGE=br:fr LANG=en_GB", "br fr en_GB"),
            ("LANGUAGE=fr LC_ALL=C", "C"),
            ("", ""),
        ] {
            let read = |name: &str| {
                let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|(key, _)| *key == name).map(|(_, value)| value.to_owned())
            };
            assert_eq!(from_environment(read).join(" "), expected, "{environment}");
        }
    }
}
