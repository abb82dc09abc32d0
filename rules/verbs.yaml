# What a verb says that a tool does. Words are in the singular; entities.yaml's `terms` turns
# other languages' words into these.
verbs:
  # Words that are verbs wherever they stand in a name.
  actions:
    list: [list, search, query, enumerate, discover, suggest, recommend, autocomplete, grep, glob]
    get: [get, read, fetch, retrieve, find, lookup, describe, inspect, obtain, locate, download,
      explain, geocode, whoami]
    compute: [calculate, compute, convert, translate, summarize, summarise, analyze, analyse,
      validate, verify, compare, simulate, predict, classify, parse, think, detect, encode, decode,
      render]
    create: [create, insert, register, write, upsert, compose, reserve, remind, clone,
      generate, provision]
    update: [update, edit, modify, set, change, rename, replace, configure, adjust, alter, amend,
      reschedule, customize, customise]
    delete: [delete, destroy, erase, purge, wipe, forget, unregister, deregister, uninstall]
    add: [add, attach, append, assign, subscribe, follow, enroll, associate, invite]
    remove: [remove, detach, unassign, unsubscribe, unfollow, unlink, unstar, unpin, unban, unblock,
      unwatch, revoke, kick, dissociate, disassociate]
    login: [login, signin, authenticate]
    logout: [logout, signout]
    act: [send, cancel, close, reopen, resolve, unresolve, approve, reject, submit, publish,
      unpublish, execute, rerun, restart, enable, disable, activate, deactivate, move, mark, unmark,
      dismiss, manage, notify, withdraw, pay, click, navigate, hover, drag, resize, apply, restore,
      reset, terminate, accept, decline, confirm, unarchive, unlock, mute, unmute, toggle, migrate,
      install, reboot, suspend, escalate, reply, respond, reorder, reprioritize, rotate, renew,
      invoke, perform, turn, kill, prune, undo, revert, finalize, redeem, sell, skip, clear, join,
      unapprove, protect, unprotect, broadcast, acknowledge, ack, populate, optimize, undelete,
      untrash, unmerge, unhide, unpause, upgrade, downgrade, bypass, drain, resend, snooze]
  # Words that are nouns too. One is the verb only in a name that has none of those above.
  also_nouns:
    list: [browse, filter, scan]
    get: [show, view, check, open, load, look, count, export, preview, display, track, diff, ping,
      tell, provide, give, extract, scrape, recall]
    compute: [estimate, measure, plan, echo, evaluate]
    create: [post, put, place, book, purchase, buy, schedule, upload, fork, make, new, draft, import,
      duplicate, copy, store, record, log, order, file]
    update: [patch, format]
    delete: [drop, del]
    add: [save, link, star, pin, watch, grant, ban, block, tag]
    remove: [leave]
    act: [run, start, stop, merge, push, pull, commit, checkout, transfer, archive, lock, trigger,
      request, share, forward, play, pause, resume, sync, refund, charge, fund, deposit, return,
      exchange, contact, call, email, type, press, fill, select, handle, deploy, scale, complete,
      switch, test, refresh, capture, void, retry, launch, build, process, comment, rate, vote, exec,
      take, emulate, highlight, transform, end, trash, hide, connect, flag]
  # Verbs of two words, as one.
  phrases: {log in: login, log out: logout, sign in: login, sign out: logout, look up: lookup,
    sign up: register, set up: create, check in: submit, check out: checkout}
  # What a verb means when it opens a description, where that differs.
  in_descriptions: {return: get, record: act, open: act, evaluate: act}
  # Verbs of adding that create a record, unless they are given one.
  may_create: [add, append, attach, save, invite]
  # Verbs that undo what was made: no task makes a record and then does this to it in one breath.
  undoing: [cancel, close, archive, reject, dismiss, revoke, void, refund, reopen, restore, resolve]
  # Verbs that bring back what was ended, and so can't be done to a new record.
  reviving: [reopen, restore, unarchive, undelete, unresolve, unlock, unprotect, unapprove, unpublish,
    unmute, resume, revert, reactivate, untrash, unhide, unpause]
  # Words of a read's name that say its records are done with.
  ended: [completed, archived, deleted, closed, trashed, cancelled, canceled, expired]
  # Verbs that take away what a record has gathered, and so can't be done to a new one.
  emptying: [clear, empty, prune, unmerge, reset]
  # Words of a read's name that say it shows what a record has gathered over time.
  gathered: [export, log, history, stat, statistic, metric, count, usage, analytic, insight, import]
  # What a user does to other users only.
  done_to_others: [ban, unban, kick, block, unblock, suspend, deactivate, follow, unfollow, following, invite, dm, admin]
  # Verbs of updating that only give an answer, where the call names no record.
  may_compute: [format]
  # Verbs of computing that change a record, where the call names one by its id.
  may_change: [convert]
  # Verbs that write even on a GET, where its URL and its description both say them. So do those that delete, add or remove.
  never_reads: [create, update, set, send, cancel, approve, reject, submit, activate, deactivate, enable, disable, reset, resend]
  # Verbs whose result is a figure or a file, and holds no records.
  summing: [count, export, download]
  # Verbs that are the object when they follow the verb that opens the description: `archive_list`.
  also_objects: [list, create, update, change, set, query, search, reply]
  # What a verb creates, where that is not its object.
  makes: {book: booking, reserve: reservation, remind: reminder}
  # A name with one of these and no verb, in it or in the description, is a read.
  read_nouns: [info, information, detail, status, history, weather, forecast, price, quote, news,
    stat, statistic, summary, balance, time, rate, calculator, direction, distance, location, log,
    report, metric, profile, result, usage, availability]
