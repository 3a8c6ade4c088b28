# What must never go wrong, and the tests of each: a file, and a test's name less its "test_".
# test_pitfalls.py fails if one is renamed or removed.

1:
  holds: Mutual sight is the same from either end.
  tests:
    - test_one_answer.py in_open_country_sight_is_mutual
    - rules/code_red/test_ground.py the_estimate_of_sight_agrees_with_the_exact_answer_which_is_mutual
    - table/test_sight.py eyes_meet_both_ways_and_as_a_ray_does
2:
  holds: Ruler, overlay, side view, computer and shot agree.
  tests:
    - test_one_answer.py the_ruler_the_overlay_the_side_view_the_computer_and_the_shot_agree
    - test_one_answer.py at_a_shadows_edge_a_fighter_is_seen_just_when_some_of_his_base_is_lit
    - ui/test_previews.py the_ruler_and_the_odds_give_one_range_and_one_verdict
    - table/test_side_view.py random_tables_agree_with_the_shot
    - table/test_rays.py random_tables_agree_with_exact_sight
    - table/test_viewshed.py random_tables_agree_with_the_ray_caster_and_with_exact_sight
    - ui/test_viewer.py probes_give_the_answer_of_a_real_shot_and_take_any_height
3:
  holds: No overlay is stale after an undo, a load, a door or an edit.
  tests:
    - ui/test_previews.py overlays_after_an_undo_are_as_they_were
    - ui/test_previews.py overlays_after_a_door_opens_equal_those_of_a_fresh_load
    - ui/test_viewer.py after_a_terrain_edit_every_overlay_equals_a_fresh_computation
4:
  holds: Odd shapes, holes, cuts and seams block as they should.
  tests:
    - table/test_sight.py a_courtyard_is_open_inside_and_closed_to_the_outside
    - table/test_sight.py cutting_pieces_up_changes_nothing
    - table/test_sight.py no_sight_leaks_through_a_seam
    - table/test_sight_cases.py stored_shares
    - table/test_viewshed.py no_hairline_shows_through_a_seam
    - rules/code_red/test_ground.py cutting_a_wood_in_two_or_laying_one_over_another_changes_nothing
5:
  holds: A head shows over a wall that hides the ground.
  tests:
    - table/test_sight.py a_head_shows_over_a_low_wall
    - table/test_viewshed.py a_head_above_a_wall_is_seen_though_the_ground_is_not
6:
  holds: Nothing that a player sees or hears depends on his enemy's secrets.
  tests:
    - rules/bct/test_secrets.py two_games_that_differ_only_in_secrets_look_alike_for_a_whole_turn
    - ui/test_secrets.py a_secret_move_changes_no_frame_sound_or_camera_move
    - ui/test_code_red.py the_opponents_screen_and_the_curtain_are_the_same_whatever_the_secrets
    - engine/test_views.py a_secret_marker_shows_in_no_state_option_or_refusal
    - rules/code_red/test_fog_of_war.py a_real_marker_has_two_dummies_and_the_enemy_cannot_tell_which_it_is
7:
  holds: Nor does a computer's order.
  tests:
    - ai/test_bct_levels.py the_enemys_secrets_make_no_difference_to_its_orders
    - ai/test_code_red.py the_enemys_secrets_make_no_difference_to_an_order
    - ai/test_players.py the_dice_to_come_make_no_difference_to_an_order
8:
  holds: The hand-over and a prompt for cards give nothing away.
  tests:
    - ui/test_code_red.py the_opponents_screen_and_the_curtain_are_the_same_whatever_the_secrets
    - ui/test_code_red.py the_curtain_hides_the_last_players_secrets_and_a_recap_follows_it
    - ui/test_code_red.py the_first_card_drawn_is_not_shown_while_both_are_looking
    - rules/code_red/test_fog_of_war.py being_asked_does_not_give_the_hand_away
9:
  holds: A recap follows the hand-over, and keeps secrets.
  tests:
    - ui/test_secrets.py a_recap_tells_only_what_the_player_may_know
    - ui/test_code_red.py the_curtain_hides_the_last_players_secrets_and_a_recap_follows_it
10:
  holds: Undo is whole, and stops at anything learnt or answered.
  tests:
    - engine/test_controller.py undo_restores_the_whole_record_one_order_at_a_time
    - rules/gang_war/test_previews.py undo_restores_everything_and_sight_and_reach_follow
    - engine/test_controller.py undo_is_locked_by_a_roll
    - engine/test_controller.py undo_is_locked_by_a_reveal
    - engine/test_controller.py undo_is_locked_by_the_opponents_decision
    - rules/gang_war/test_previews.py undo_never_crosses_a_roll_or_the_opponents_order
    - rules/bct/test_secrets.py a_move_that_finds_the_enemy_cannot_be_undone
    - rules/code_red/test_fog_of_war.py a_standing_order_sets_real_ones_off_and_passing_a_dummy_cannot_be_undone
11:
  holds: Looking changes nothing, not even the dice.
  tests:
    - ui/test_previews.py hovering_and_overlays_change_neither_the_state_nor_the_dice
    - rules/gang_war/test_previews.py previews_change_neither_the_state_nor_the_dice
    - test_all_games.py odds_sum_to_one_and_asking_for_them_changes_nothing
12:
  holds: A game can be saved at any decision, and ends the same.
  tests:
    - scenario/test_saves.py a_save_made_at_any_decision_loads_equal_and_the_game_goes_on_the_same
    - test_all_games.py the_state_at_every_decision_is_the_same_read_back
    - test_all_games.py a_save_at_any_kind_of_decision_loads_equal
    - test_all_games.py a_loaded_game_finishes_the_same_way
    - engine/test_controller.py a_game_saved_inside_two_interruptions_finishes_the_same_way
    - rules/code_red/test_fog_of_war.py a_game_saved_in_a_reaction_with_a_card_pending_loads_and_ends_the_same_way
13:
  holds: A replay matches throughout, under any hash seed.
  tests:
    - test_all_games.py a_replay_matches_after_every_decision
    - test_all_games.py a_replay_matches_in_another_process_with_another_hash_seed
    - cli/test_simulating.py a_game_repeats_and_replays_in_processes_with_other_hash_seeds
14:
  holds: A save that fails says so once, and spoils nothing.
  tests:
    - scenario/test_saves.py a_failed_save_keeps_the_last_good_file_and_leaves_no_litter
    - scenario/test_saves.py an_autosave_that_fails_warns_once_and_the_game_goes_on
    - ui/test_saving.py a_failed_autosave_warns_once_and_keeps_the_last_good_file
15:
  holds: A trapped unit gets an order, in a budget of work and not of time.
  tests:
    - ai/test_budgets.py a_search_with_a_boxed_in_unit_keeps_its_budget_and_ignores_the_clock
    - ai/test_bct_levels.py a_boxed_in_stand_gets_legal_orders
    - ai/test_code_red.py a_boxed_in_team_gets_legal_orders_and_the_game_ends
    - ai/test_players.py a_fighter_with_no_room_to_move_still_gets_legal_orders
    - ai/test_players.py a_seed_gives_the_same_game_in_another_process
16:
  holds: The computer gets there, does not dither, and lets a game end.
  tests:
    - ai/test_bct_levels.py unopposed_it_reaches_the_objective_and_stays
    - ai/test_code_red.py unopposed_it_takes_the_objective_and_stays_there
    - ai/test_players.py unopposed_it_reaches_its_objective_and_stays_there
    - ai/test_bct_levels.py a_game_ends_when_nobody_can_do_harm
    - ai/test_code_red.py a_game_ends_without_shuffling_when_nobody_can_do_harm
    - ai/test_players.py a_game_ends_when_nobody_can_do_harm
17:
  holds: The odds shown are the rules' own, and the dice are fair to both.
  tests:
    - test_all_games.py odds_sum_to_one_and_asking_for_them_changes_nothing
    - rules/gang_war/test_odds.py the_odds_are_what_the_controller_does_with_every_throw
    - rules/bct/test_fire.py the_odds_shown_for_company_fire_are_those_of_the_real_steps
    - rules/code_red/test_fire.py the_odds_of_a_volley_agree_with_icepool
    - engine/test_dice_and_odds.py the_faces_depend_on_the_seed_and_not_on_who_throws_or_how_many_at_once
    - engine/test_dice_and_odds.py a_throw_shows_rolled_against_expected
    - ui/test_replay.py luck_counts_a_missed_gunnery_die_as_no_hit
18:
  holds: Bases touch, to 0.001, and never overlap.
  tests:
    - table/test_measuring.py bases_may_touch_but_never_overlap
    - test_all_games.py bases_never_overlap_and_every_unit_has_a_place_to_stand
    - table/test_paths_random.py contact_touches_and_is_accepted
    - rules/bct/test_movement.py any_company_move_keeps_to_speed_keeps_together_and_overlaps_nothing
19:
  holds: Distance is the same at any bearing and zoom.
  tests:
    - table/test_measuring.py a_distance_does_not_depend_on_direction
    - table/test_paths_flat.py a_length_does_not_depend_on_direction
    - ui/test_orders.py a_move_is_the_same_at_any_zoom
20:
  holds: An overlong drag becomes the longest legal move.
  tests:
    - ui/test_orders.py a_drag_too_far_stops_at_the_limit_and_is_accepted
    - table/test_paths_random.py every_drag_ends_in_a_move_that_is_accepted
    - table/test_country.py a_drag_is_always_a_legal_move_at_its_true_cost
21:
  holds: Exports owe nothing to the camera, are true to scale, and keep secrets.
  tests:
    - ui/test_exports.py an_export_ignores_the_camera
    - ui/test_printing.py one_inch_measures_one_inch
    - ui/test_printing.py an_svg_is_true_size_and_keeps_its_text
    - ui/test_printing.py a_sides_copy_is_the_same_wherever_its_hidden_enemy_stands
    - ui/test_printing.py a_briefing_is_only_for_its_side
    - ui/test_printing.py a_save_shows_what_its_human_players_may_know
22:
  holds: Every screen fits and can be clicked at every size and scale.
  tests:
    - ui/test_layout.py the_menus_are_whole
    - ui/test_layout.py every_screen_of_a_game_is_whole
    - ui/test_layout.py clicks_land_at_every_scale
    - ui/test_force_builder.py nothing_is_clipped_in_the_smallest_window
23:
  holds: Overlays and sides differ without colour.
  tests:
    - ui/test_greyscale.py overlays_differ_from_the_terrain_and_from_each_other
    - ui/test_greyscale.py the_sides_differ_from_the_terrain_and_from_each_other
    - ui/test_greyscale.py the_sides_emblems_differ_in_shape_alone
    - ui/test_greyscale.py the_edge_of_an_objective_shows_on_every_terrain
24:
  holds: A misspelt key gets a suggestion, and the manual's examples work.
  tests:
    - scenario/test_wrong_scenarios.py no_misspelt_key_is_ever_ignored
    - scenario/test_wrong_scenarios.py one_slip_gets_one_message_with_its_line_and_cause
    - scenario/test_reading.py every_example_in_the_docs_loads
    - ai/test_own_players.py the_manuals_bot_plays_every_game
    - scenario/test_forces.py the_manuals_examples_are_legal
    - test_manual.py every_command_in_the_manual_runs
25:
  holds: An awkward name comes through every file unharmed.
  tests:
    - scenario/test_saves.py accents_quotes_and_brackets_survive_saving_and_the_log
    - ui/test_printing.py names_and_long_briefings_stay_text_in_a_pdf
    - ui/test_printing.py an_svg_is_true_size_and_keeps_its_text
    - lab/test_report.py the_page_stands_alone_and_users_text_stays_text
    - lab/test_report.py rows_keep_figures_as_figures_and_names_as_text
    - scenario/test_draft.py a_key_keeps_its_authors_spelling_and_a_name_stays_a_name
    - test_other_systems.py accents_survive_where_the_systems_encoding_is_not_utf_8
26:
  holds: A newer file is refused with both versions, and not touched.
  tests:
    - scenario/test_saves.py a_newer_save_is_refused_with_both_numbers_and_left_untouched
    - scenario/test_wrong_scenarios.py a_newer_format_is_refused_with_both_numbers_and_left_untouched
    - ui/test_settings.py a_newer_file_is_refused_with_both_versions_and_never_touched
27:
  holds: The window opens on a monitor that is still there.
  tests:
    - ui/test_settings.py the_window_fits_when_the_large_monitor_has_gone
28:
  holds: Only a certainty reads 0% or 100%, and a chance says what it is of.
  tests:
    - rules/common/test_display.py only_what_is_certain_is_shown_as_0_or_100_per_cent
    - test_one_answer.py a_near_certainty_is_not_shown_as_one_and_says_what_it_is_the_chance_of
    - rules/gang_war/test_previews.py a_forecast_takes_the_best_legal_weapon_and_says_what_it_is_the_chance_of
    - rules/gang_war/test_previews.py risks_name_each_free_attack_and_fall_with_its_odds
29:
  holds: Table edges, level roofs and hex rows have steady answers.
  tests:
    - table/test_sight.py the_edge_of_the_table_neither_blocks_nor_leaks
    - table/test_sight.py an_eye_level_with_a_roof_sees_all_of_a_model_on_it
    - table/test_sight.py a_top_level_with_the_eye_hides_all_below_eye_level_and_nothing_above
    - table/test_hexes.py a_path_costs_its_hexes_on_odd_and_even_rows_and_columns
30:
  holds: Any edit can be undone and counts as a change; none strands a unit unsaid.
  tests:
    - ui/test_editor.py every_edit_can_be_undone_and_marks_the_scenario_changed
    - scenario/test_draft.py shrinking_the_table_never_strands_a_unit_in_silence
    - ui/test_forms.py shrinking_the_table_names_the_stranded_unit_at_once
    - ui/test_editor.py a_problem_leads_to_the_unit_that_a_smaller_table_strands
31:
  holds: Imports keep their origin, open doors, courtyards and heights.
  tests:
    - scenario/test_maps.py an_import_keeps_the_crops_origin_and_open_doors
    - scenario/test_maps.py a_street_map_keeps_courtyards_heights_and_its_credit
    - scenario/test_maps.py heights_are_read_in_any_unit
