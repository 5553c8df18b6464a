"""The live table: the widget, the intents that come up and the frames that go down."""
