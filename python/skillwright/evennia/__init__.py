"""A Django app that runs a Skillwright project in Evennia, and links the game to the editor.

Django imports this before Evennia is ready, so it imports nothing itself.
"""
