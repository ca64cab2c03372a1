import SectionalInspector

/// The screens that `sections examples` lists. Each is written as an app would write it, on the public API alone.
@MainActor
public enum Examples {
  /// Every example.
  public static var all: [Screen] {
    [colors, dynamicText, grid, picker, tags, form, nested, store, chat, outline] + apps.map { $0.screen }
  }
}
