# Fits a linear mixed model to each measure of a Pedalvale study, with lme4.
#
#   Rscript analysis.R                  # every measure
#   Rscript analysis.R power_w visits   # only these, named as in outcomes.csv
#
# Between groups, the model is  value ~ condition * time + strata + (time | participant).
# Time is in weeks, or in visits where there is no schedule, and is 0 in the middle of the study. A condition's
# coefficient is then its difference from the first condition at that point, and condition:time is how that
# difference grows in a week. A baseline goes in as a covariate. Where the data cannot carry a slope for each
# participant, the model has (1 | participant), and where each has only one value, it is an ordinary regression.
# Within participants, the model is  value ~ condition + time + (1 | participant).
# In a study of pairs, partners are averaged and each pair counts as one participant.
#
# Every visit with data is used, however it ended. That is valid if what is missing is missing at random.
# Exporting again leaves this file as it is, so change it as you like.

suppressPackageStartupMessages(library(lme4))

script <- sub("^--file=", "", grep("^--file=", commandArgs(), value = TRUE))
folder <- if (length(script) == 1) dirname(gsub("~+~", " ", script, fixed = TRUE)) else "."

# Everything is read as text first, so that a code such as 010 or NA stays what it is.
read_table <- function(name) {
  read.csv(file.path(folder, paste0(name, ".csv")), colClasses = "character", na.strings = "", encoding = "UTF-8")
}

outcomes <- read_table("outcomes")
outcomes$value <- as.numeric(outcomes$value)
outcomes$week <- as.numeric(outcomes$week)
participants <- read_table("participants")
if (any(!is.na(participants$pair))) {
  outcomes$participant <- participants$pair[match(outcomes$participant, participants$participant)]
  occasion <- do.call(paste, outcomes[setdiff(names(outcomes), c("outcome", "value"))])
  outcomes$value <- ave(outcomes$value, occasion)
  outcomes <- outcomes[!duplicated(occasion), ]
}
strata <- read_table("strata")
settings <- read_table("settings")
planned <- unlist(strsplit(tail(settings$value[settings$kind == "study" & settings$name == "conditions"], 1), ", "))
conditions <- unique(c(planned, na.omit(outcomes$condition)))

# Returns the rows of one measure, with a column for each thing that the model adjusts for.
prepare <- function(rows) {
  baseline <- rows[rows$week == 0, ]
  rows <- rows[rows$week > 0 & !is.na(rows$condition), ]
  rows$condition <- droplevels(factor(rows$condition, levels = conditions))
  rows$time <- rows$week - mean(unique(rows$week))
  if (nrow(baseline) > 0) {
    own <- baseline$value[match(rows$participant, baseline$participant)] - mean(baseline$value)
    rows$baseline <- ifelse(is.na(own), 0, own)  # the mean stands in for a missing baseline
  }
  for (name in unique(strata$factor)) {
    levels <- strata[strata$factor == name, ]
    level <- levels$level[match(rows$participant, levels$participant)]
    rows[[make.names(paste0("stratum_", name))]] <- ifelse(is.na(level), "(not given)", level)
  }
  rows
}

varies <- function(column) length(unique(na.omit(column))) > 1

fit <- function(rows, is_within) {
  adjusted <- intersect(c("baseline", "version", grep("^stratum_", names(rows), value = TRUE)), names(Filter(varies, rows)))
  design <- c("condition"[varies(rows$condition)], "time"[varies(rows$time)])
  fixed <- c("1", paste(design, collapse = if (is_within) " + " else " * ")[length(design) > 0], adjusted)
  model_with <- function(random) reformulate(c(fixed, random), "value")
  if (!anyDuplicated(rows$participant)) {
    return(lm(model_with(NULL), rows))
  }
  if (!is_within && length(unique(rows$time)) > 2) {
    slopes <- tryCatch(suppressMessages(lmer(model_with("(time | participant)"), rows)), warning = function(w) NULL, error = function(e) NULL)
    if (!is.null(slopes) && !isSingular(slopes)) {
      return(slopes)
    }
  }
  suppressMessages(lmer(model_with("(1 | participant)"), rows))
}

# lme4 gives no degrees of freedom. The intervals use the participants less the terms between them, which errs on the wide side.
# A term within participants never has more than the repeated values can give.
coefficients_of <- function(model, rows, is_within) {
  table <- coef(summary(model))
  people <- length(unique(rows$participant))
  freedom <- if (inherits(model, "lm")) df.residual(model) else people - if (is_within) 1 else nlevels(rows$condition)
  if (inherits(model, "merMod") && !is_within) {
    freedom <- freedom - sum(grepl("^(baseline|stratum_)", rownames(table)))
  }
  if (inherits(model, "merMod")) {
    is_repeated <- grepl(if (is_within) "^(condition|time$)" else "(^|:)time$", rownames(table))
    freedom <- ifelse(is_repeated, min(freedom, nrow(rows) - people - sum(is_repeated)), freedom)
  }
  margin <- qt(0.975, ifelse(freedom > 0, freedom, NA)) * table[, 2]
  data.frame(estimate = table[, 1], se = table[, 2], low = table[, 1] - margin, high = table[, 1] + margin, row.names = rownames(table))
}

analyse <- function(rows) {
  rows <- prepare(rows)
  if (length(unique(rows$participant)) < 3) {
    return(cat("A model needs values from at least three participants.\n"))
  }
  if (!varies(signif(rows$value, 6))) {
    return(cat("Every value is ", rows$value[1], ", so there is nothing to model.\n", sep = ""))
  }
  is_within <- any(tapply(rows$condition, rows$participant, varies))
  model <- fit(rows, is_within)
  cat(deparse1(formula(model)), "\n", nrow(rows), " values from ", length(unique(rows$participant)), " participants\n", sep = "")
  print(round(coefficients_of(model, rows, is_within), 4))
}

wanted <- commandArgs(trailingOnly = TRUE)
unknown <- setdiff(wanted, outcomes$measure)
if (length(unknown) > 0) {
  stop("outcomes.csv has no measure ", unknown[1], "; it has ", paste(unique(outcomes$measure), collapse = ", "), call. = FALSE)
}
measures <- unique(outcomes[length(wanted) == 0 | outcomes$measure %in% wanted, c("phase", "measure")])
options(width = 200, warn = 1)
for (i in seq_len(nrow(measures))) {
  cat("\n== ", measures$measure[i], " in ", measures$phase[i], " ==\n", sep = "")
  rows <- outcomes[outcomes$phase == measures$phase[i] & outcomes$measure == measures$measure[i], ]
  tryCatch(analyse(rows), error = function(e) cat("No model could be fitted:", conditionMessage(e), "\n"))
}
