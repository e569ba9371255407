"""A blind review by a language model, over the chat-completions protocol."""
