"""A client for models behind OpenAI's Chat or Responses API, or Anthropic's Messages.

Conversations and tools are always in the Chat form. Each API is a module that translates them.
"""
