# What a verb says that a tool does. entities.yaml's `terms` turns other languages' words into these.
verbs:
  # Words that are verbs wherever they stand in a name.
  actions:
    list: [list, search, query, discover, suggest, recommend]
    get: [get, read, fetch, retrieve, find, lookup, describe, inspect, obtain, download, explain]
    compute: [calculate, compute, convert, translate, summarize, analyze, validate, verify, compare, parse, think, render, simulate]
    create: [create, insert, register, write, upsert, reserve, clone, generate]
    update: [update, edit, modify, set, change, rename, replace, configure, adjust, reschedule]
    delete: [delete, destroy, erase, purge, unregister, uninstall]
    add: [add, attach, append, assign, subscribe, follow, invite]
    remove: [remove, detach, unassign, unsubscribe, unfollow, unlink, unstar, unpin, unban, unblock, revoke]
    login: [login, signin, authenticate]
    logout: [logout, signout]
    act: [send, cancel, close, reopen, resolve, approve, reject, submit, publish, execute, restart, enable, disable,
      activate, deactivate, move, mark, dismiss, manage, notify, withdraw, pay, click, navigate, resize, apply, restore,
      reset, terminate, accept, decline, confirm, unarchive, unlock, toggle, migrate, install, suspend, reply, join, clear,
      checkin]
  # Words that are nouns too. One is the verb only in a name that has none of those above.
  also_nouns:
    list: [browse, filter]
    get: [show, view, check, look, count, export, preview, display]
    compute: [estimate, echo]
    create: [post, put, place, book, purchase, buy, schedule, upload, fork, make, import, copy, record, log]
    update: [patch]
    add: [save, link, star, pin, grant, ban, block]
    remove: [leave]
    act: [run, start, stop, merge, push, commit, transfer, archive, lock, trigger, request, share, forward, play, pause,
      resume, sync, refund, return, exchange, contact, call, type, press, fill, select, deploy, complete, switch, test,
      refresh, take, open, revert, skip]
  # Verbs of two words, as one.
  phrases: {log in: login, log out: logout, sign in: login, sign out: logout, look up: lookup, check in: checkin}
  # What a verb means when it opens a description, where that differs.
  in_descriptions: {return: get, provide: get}
  # Verbs of adding that create a record, unless they are given one.
  may_create: [add]
  # What a verb creates, where that is not its object.
  makes: {book: booking, reserve: reservation}
  # Verbs that end a record's life, and those that bring it back.
  ending: [cancel, close, archive, resolve, reject, revoke, refund, stop, disable]
  reviving: [reopen, restore, unarchive, unlock, resume, revert, enable, activate]
  # Verbs of which a request doesn't tell one from another.
  alike: [[get, read, fetch, retrieve, view, show, describe, inspect, list, lookup, display], [search, find, query],
    [create, add, make, insert], [update, edit, modify, change, set, patch], [delete, remove]]
