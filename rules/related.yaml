# Which tools belong in one task though no value flows between them.
related:
  # A read that is about one of these may be worth a reminder or a message.
  occasions: [weather, forecast, event, meeting, appointment, flight, train]
  # What is then created or sent.
  follow_ups: [reminder, alarm, message, email, sms, notification, todo]
