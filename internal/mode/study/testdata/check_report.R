# Works out every figure of the report of r_test.go's study from the export's raw tables, in R's own ways.
# Prints a line for each cell: its table, row and column, and then its numbers.
setwd(commandArgs(trailingOnly = TRUE)[1])
for (name in c("participants", "strata", "attendance", "means", "beats", "responses", "items", "protocol", "derived")) {
  assign(name, read.csv(paste0(name, ".csv"), na.strings = "", encoding = "UTF-8"))
}
groups <- c("silent", "cheered")
contrast <- "cheered − silent"
group_of <- setNames(participants$group, participants$participant)
cell <- function(table, row, column, ...) cat(table, row, column, paste(sprintf("%.10f", c(...)), collapse = " "), sep = "\t", fill = 1e6)
counts <- function(table, row, group, holds) for (g in groups) cell(table, row, g, sum(group == g & holds, na.rm = TRUE))

ridden <- attendance[!is.na(attendance$began), ]
flow <- function(row, holds) counts("Flow of participants/Participants", row, participants$group, holds)
flow("Allocated", TRUE)
for (level in unique(strata$level)) flow(paste("… with sex", level), participants$participant %in% strata$participant[strata$level == level])
flow("Made no visit", !participants$participant %in% ridden$participant)
flow("Made a visit, and are in the means", participants$participant %in% ridden$participant)
flow("Still taking part", participants$state %in% c("waiting", "due", "late"))
flow("Finished", participants$state == "finished")
flow("Dropped out", !is.na(participants$dropped_out))

visits <- function(row, holds) counts("Adherence/Visits", row, attendance$condition, holds)
outcomes <- c(complete = "Complete", stopped = "Stopped by the limit on the pulse", interrupted = "Interrupted, and not resumed to the end",
  abandoned = "Abandoned", missed = "Missed", not_made = "Not made after dropping out", not_begun = "Still to come")
for (outcome in names(outcomes)) visits(outcomes[[outcome]], attendance$outcome == outcome)
visits("In all", TRUE)
visits("… that were resumed", attendance$resumed == "true")
visits("… that reached the limit on the pulse", paste(attendance$participant, attendance$visit) %in% with(protocol, paste(participant, visit)[event == "stop_limit"]))
for (timing in c("early", "late")) visits(paste("… that were ridden", timing), attendance$timing == timing)

deeds <- transform(protocol[protocol$event %in% c("shout", "cheer"), ], label = paste0(text, " (", event, ")"))
for (label in unique(deeds$label)) for (g in groups) {
  who <- deeds$participant[deeds$label == label & deeds$condition == g]
  cell("What the rules did/Rule", label, g, length(who), length(unique(who)))
}

compare <- function(table, row, values) {
  values <- values[!is.na(values)]
  by_group <- split(values, factor(group_of[names(values)], groups))
  for (g in groups) {
    x <- by_group[[g]]
    interval <- if (length(x) < 2) NULL else if (sd(x) < 1e-9) rep(mean(x), 2) else t.test(x)$conf.int
    cell(table, row, g, if (length(x) > 0) mean(x), interval, length(x))
  }
  x <- by_group$cheered
  y <- by_group$silent
  if (min(length(x), length(y)) < 2 || sd(x) + sd(y) < 1e-9) {
    cell(table, row, contrast, if (min(length(x), length(y)) > 0) mean(x) - mean(y))
    return(cell(table, row, "Hedges' g"))
  }
  cell(table, row, contrast, mean(x) - mean(y), t.test(x, y)$conf.int)
  pooled <- t.test(x, y, var.equal = TRUE)
  df <- pooled$parameter
  scale <- sqrt(1 / length(x) + 1 / length(y))
  limit <- function(p) suppressWarnings(uniroot(function(ncp) pt(pooled$statistic, df, ncp) - p, c(-1, 1), extendInt = "yes", tol = 1e-9)$root)
  cell(table, row, "Hedges' g", pooled$statistic * scale * gamma(df / 2) / (sqrt(df / 2) * gamma((df - 1) / 2)), scale * limit(0.975), scale * limit(0.025))
}

# The rows have a participant, a week and a value, and a visit if they belong to one.
trend <- function(section, topic, label, rows) {
  table <- paste0(section, "/", label)
  rows <- rows[!is.na(rows$value), ]
  each <- function(holds) c(tapply(rows$value[holds], factor(rows$participant[holds], participants$participant), mean))
  weeks <- sort(unique(rows$week))
  name <- function(week) if (week == 0) "Baseline" else if (week == 4) "Exit" else paste("Week", week)
  for (week in weeks) compare(table, name(week), each(rows$week == week))
  summaries <- list(each(rows$week > 0), each(rows$week == max(weeks)) - each(rows$week == min(weeks)))
  overall <- if (!0 %in% weeks) "All" else if (length(weeks) == 2) name(max(weeks)) else "All after the baseline"
  names(summaries) <- c(overall, paste(name(max(weeks)), "−", name(min(weeks))))
  for (row in names(summaries)) {
    compare(table, row, summaries[[row]])
    if (row == "All" || 0 %in% weeks) {
      compare("Differences between groups/All measures", paste0(topic, ": ", label, if (0 %in% weeks) paste0(" (", row, ")")), summaries[[row]])
    }
  }
  unfinished <- with(ridden, paste(participant, visit)[outcome != "complete"])
  compare(table, "Complete visits only", each(rows$week > 0 & !paste(rows$participant, rows$visit) %in% unfinished))
}
in_weeks <- function(rows) transform(rows, week = ifelse(visit == 1 & phase == "sit", 0, ceiling(visit / 2)))

weekly <- function(value) aggregate(list(value = value), attendance[c("participant", "week")], sum)
trend("Adherence", "Adherence", "Visits, a week", weekly(!is.na(attendance$began)))
trend("Adherence", "Adherence", "Minutes ridden, a week", weekly(attendance$ridden_s / 60))

heard <- function(kind) mapply(function(who, visit) sum(deeds$event == kind & deeds$participant == who & deeds$visit == visit), ridden$participant, ridden$visit)
trend("What the rules did", "Rules", "Shouts, a visit", transform(ridden, value = heard("shout")))
trend("What the rules did", "Rules", "Cheers, a visit", transform(ridden, value = heard("cheer")))
in_game <- derived[!is.na(derived$villagers), ]
last <- in_game[!duplicated(in_game[c("participant", "visit")], fromLast = TRUE), ]
trend("What the rules did", "Rules", "Villagers, at the end of a visit", in_weeks(transform(last, value = villagers)))
trend("What the rules did", "Rules", "Buildings, at the end of a visit", in_weeks(transform(last, value = buildings)))

labels <- c(power_w = "Power, W", cadence_rpm = "Cadence, rpm", hr_bpm = "Pulse, bpm", target_w = "Load, W", answer_effort = "“effort”, answer")
for (rows in split(means, means[c("phase", "measure")], drop = TRUE)) {
  if (rows$measure[1] %in% names(labels)) trend(paste("Phase:", rows$phase[1]), rows$phase[1], labels[[rows$measure[1]]], in_weeks(transform(rows, value = mean)))
}
sitting <- beats[beats$phase %in% "sit", ]
rmssd <- aggregate(list(value = sitting$rr_ms), sitting[c("participant", "visit", "phase")], function(rr) sqrt(mean(diff(rr)^2)))
trend("Phase: sit", "sit", "RMSSD, ms", in_weeks(rmssd))

responses$week <- ifelse(responses$moment == "before", 0, ifelse(responses$moment == "exit", 4, ceiling(responses$visit / 2)))
responses$visit[responses$moment != "after"] <- 0
responses$value <- ifelse(responses$item == "dull", 6 - responses$value, responses$value)
score <- function(names) {
  rows <- responses[responses$item %in% names, ]
  aggregate(rows["value"], rows[c("participant", "visit", "week")], function(x) if (mean(!is.na(x)) > 0.5) mean(x, na.rm = TRUE) else NA)
}
trend("Questionnaire: mood", "mood", "enjoyment, 1 to 5", score(c("fun", "dull", "again")))
trend("Questionnaire: mood", "mood", "fresh, 0 to 100", score("fresh"))
