"""Keys of earlier releases' rule files, each with the sentence that names its replacement."""

_KEYS = {
    ("entities.patterns", "Give the parameter an `identifies` rule, or see `spec_phrases`."): """
        preamble self undone makes_new chosen source holding
    """,
    (
        "verbs",
        "Give the tool an `action` or an `effect`, or forbid a link in `forbid_links`.",
    ): """
        undoing read_nouns may_compute summing also_objects ended may_change emptying gathered
        done_to_others never_reads
    """,
    (
        "entities",
        "Give the tool an `entity` or a `response`, or the parameter an `identifies` rule.",
    ): """
        fields keys neighbours participle gathering vague path_noise name_noise labels holds
        journeys ends lookups positions files names nominal glued_id paging sorts contrasts
        nameless commonplace inner
    """,
    (
        "related",
        "Give the parameter that two reads share an `identifies` or a `kind` rule.",
    ): """
        topics
    """,
    ("grammar.*", "Give the tool a `phrase`, or the parameter a `phrase` or a `label`."): """
        surest_verbs goods prepositions no_article_after determined skipped sentence_ends
        openings cuts unspeakable mention mention_ends vague adverbs also_called synonyms joiner
        longest_phrase after_verbs not_verbs optional_adjective noun_openings indefinite
        possessed two_word_verbs sets_one_thing adjective tidying stands_for definite
        open_mention topic_prepositions new_object sets shows alike_verbs method_verbs
        conjunctions verb_shapes enumerations one_act names_a_user another_user links
        needed_parts idle_parts asides plain_links determiners padding picking empty_words
        endings aspects on_the_only_one noun_phrase naming links_for shouted on_existing copies
        moves searches parts new_names described_owner open_determiners needs_topic relatives
        has_clause in_a_product as_in_names changes renames runs code unfilled places_of_work
        purposes makes id_words infinitive_marks labels after_nouns sought vague_verbs deeds
        vague_nouns trait surveys removes lacks_an_object replaces own_record either_qualifier
        headings bare_names open_owner every upserts also_nouns respellings dangling idle_nouns
        postposed commands mode_qualifiers mode_captions heading_rewrites search_kinds
        bare_nouns narrowing withheld usual_states gists ends_of_a_message api_talk unfinished
        every_choice attributes relations containers traits once_in_a_clause plain_verbs
        flag_verbs locating terse_names odd_labels names_a_name label_ends label_openings
        qualifier settings plain_update shared_openings negative commands unfit_for_flags
        whether choices sort_choices units not_all label_rewrites flag_names flag_descriptions
        flags trait_flags terse_flags name_of named_units stated_units countable_opening
        flag_limits flag_statements flag_modals composites scaled_sums currency_decimals
        name_rewrites sorts_of_id operators follow_ons telling name_holders own_fields
        flag_subjects truths zero_based homes envelopes measures qualified_wrappers seeks
        beside_changes repository_homes vague_lists rights alternatives content_names
        plain_holders unit_choices command_lines sort_rewrites coded language_codes
        country_codes periods order_flags at_an_address bare_contents keys keyed children
        element_names compares shared_closings sorts_of_party features
    """,
    ("values.*", "Give the parameter a `kind` or `values` rule."): """
        vague stated beside named_by spells
    """,
    (
        "spec_phrases",
        "State the fact in the tool's own rule: `preconditions`, `rivals`, `phrase` or `values`.",
    ): """
        closing_verbs state_words chooses_action directions undoing_verbs dated_entities heaps
        telling_labels reads_anything never_asked sought_by destination open_states
        narrowing_words spent_states spent_flags call_first numeric_flag variant_words
        checks_again
    """,
    ("prose", "Give the tool `constraints`."): """
        outcomes
    """,
    ("prose.selection", "Give the tool an `only_when` rule under `constraints`."): """
        vague general
    """,
    ("prose.modes", "Give the tool `only_when` or `required_when` under `constraints`."): """
        deeds showing sorts texts listing queries moving destinations
    """,
    ("prose.languages.*", "Give the tool `constraints`."): """
        required_with only_when choice_needs useless_when replaces this_or needs_false mode_all
        mode_others mode_aside mode_change mode_default mode_filter mode_tag mode_entry
    """,
    (
        "reword.*",
        "Delete it: the model that `reword.checker` names in seer.yaml checks meaning.",
    ): """
        new_words not_requests filler links synonyms actions conditions qualifiers
    """,
}

RETIRED_RULES = {
    "habits": "Use a tool's `constraints`, and `arguments: {max_combined: ...}` in seer.yaml.",
    "value_words": "Give the parameter a `kind` or `values` rule.",
    "examples": "Give the parameter a `values` rule, or add a cue to `spec_phrases.examples`.",
    **{f"{at}.{key}": mend for (at, mend), keys in _KEYS.items() for key in keys.split()},
}
