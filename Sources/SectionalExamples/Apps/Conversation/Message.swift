import SectionalComponents

package struct Message: SectionCellData, Identifiable, Equatable, Sendable {
  package let id: Int
  package let text: String
  let isSent: Bool

  /// A talk with a bicycle workshop, which goes round.
  package static func samples(_ ids: Range<Int>) -> [Message] {
    let lines = [
      ("Hello, is my bicycle ready?", true),
      ("Nearly. The new chain is on, and the gears are set.", false),
      ("The rear brake pads are worn too. Shall we change them while it is here?", false),
      ("How much would that be?", true),
      ("Fourteen for the pair, fitted.", false),
      ("Yes, please do.", true),
      ("Done. You can fetch it any time before six.", false),
      ("Thank you! I will come by after work, at about half past five.", true),
      ("See you then.", false),
      ("One more thing: do you sell lights?", true),
      ("We do. Front, rear or both?", false),
      ("Both, please. The lane has no lamps, and I ride home after dark.", true),
      ("Then take the bright set. It charges by cable and lasts a week.", false),
      ("We can fit it today, too.", false),
      ("How much is it?", true),
      ("Thirty-two, with the brackets.", false),
      ("Good, put it on.", true),
      ("Is there room for a bell as well?", true),
      ("There is. The bell is on the house.", false),
      ("That is kind. Thank you!", true),
    ]
    return ids.map { Message(id: $0, text: lines[$0 % lines.count].0, isSent: lines[$0 % lines.count].1) }
  }
}
