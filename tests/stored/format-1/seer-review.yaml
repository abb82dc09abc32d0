# Would a person ask this, and are the calls the right answer to it?
# After each `decision:`, write accept or reject. A `note:` may say why.
# To reword a request, write the new one on the line below `wording: >-`, indented by four
# spaces, and keep each value as it is spelt. The comments are only there to be read.
# Decisions apply the next time that you run seer-gen. Keep this file in version control.

- id: "chain/search_tickets>get_ticket.ticket_id"
  # context  It is Monday 2 March 2026, 10:00 (UTC+08:00).
  # user     Can you get the full details of the ticket titled "CSV export drops the last row"?
  # calls    search_tickets(query="CSV export drops the last row")
  # gets     {"tickets": [{"ticket_id": 7919, "title": "CSV export drops the last row", "status": "open"}, {"ticket_id": 2391, "title": "Invoice totals are off by a cent", "status": "solved"}, {"ticket_id": 3304, "title": "Login fails on Safari", "status": "pending"}]}
  # calls    get_ticket(ticket_id=7919)
  # gets     {"ticket_id": 7919, "title": "CSV export drops the last row", "status": "open", "customer_id": "ref_7n2u7sha"}
  fingerprint: r3266a1048b
  decision: accept
  note:
  wording: >-

- id: "follow_up/search_tickets>get_ticket.ticket_id"
  # context  It is Monday 2 March 2026, 10:00 (UTC+08:00).
  # user     Can you search the support tickets matching "Password reset email never arrives"?
  # calls    search_tickets(query="Password reset email never arrives")
  # gets     {"tickets": [{"ticket_id": 6153, "title": "Login fails on Safari", "status": "pending"}, {"ticket_id": 4484, "title": "Upload times out on slow links", "status": "solved"}, {"ticket_id": 2073, "title": "Password reset email never arrives", "status": "open"}]}
  # user     OK. Get me the full details of the ticket titled "Password reset email never arrives".
  # calls    get_ticket(ticket_id=2073)
  # gets     {"ticket_id": 2073, "title": "Password reset email never arrives", "status": "open", "customer_id": "ref_7n2u7sha"}
  fingerprint: r36d3f814a3
  decision: reject
  note:
  wording: >-

- id: "single/close_ticket.90d0989c"
  # context  It is Monday 2 March 2026, 10:00 (UTC+08:00).
  # user     Close ticket 7413, giving "duplicate" as the reason.
  # calls    close_ticket(ticket_id=7413, reason="duplicate")
  # gets     {"ok": true}
  fingerprint: ra7ba75a2d7
  decision:
  note:
  wording: >-
