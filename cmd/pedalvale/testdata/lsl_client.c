// Takes the streams that are named, as a recorder would. It prints each one's description, then "ready" once all are open,
// and then a line for each sample: its stream, its stamp, the time at which it was received, and its values.
#include <lsl_c.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

struct stream {
	const char *name;
	lsl_inlet inlet;
	int channels;
	pthread_t reader;
};

static void *read_samples(void *given) {
	struct stream *s = given;
	for (;;) {
		char *values[8];
		int32_t fault = 0;
		double stamp = lsl_pull_sample_str(s->inlet, values, s->channels, LSL_FOREVER, &fault);
		double received = lsl_local_clock();
		if (fault) {
			return NULL;
		}
		flockfile(stdout);
		printf("%s\t%.6f\t%.6f", s->name, stamp, received);
		for (int i = 0; i < s->channels; i++) {
			printf("\t%s", values[i]);
			lsl_destroy_string(values[i]);
		}
		printf("\n");
		funlockfile(stdout);
	}
}

int main(int count, char **names) {
	struct stream streams[8];
	setvbuf(stdout, NULL, _IOLBF, 0);
	for (int i = 1; i < count; i++) {
		lsl_streaminfo info;
		int32_t fault = 0;
		if (lsl_resolve_byprop(&info, 1, "name", names[i], 1, 60) < 1) {
			return 1;
		}
		streams[i] = (struct stream){names[i], lsl_create_inlet(info, 360, 0, 0), lsl_get_channel_count(info)};
		lsl_xml_ptr channels = lsl_child(lsl_get_desc(lsl_get_fullinfo(streams[i].inlet, 60, &fault)), "channels");
		printf("%s has", names[i]);
		for (lsl_xml_ptr each = lsl_first_child(channels); !lsl_empty(each); each = lsl_next_sibling(each)) {
			printf(" %s", lsl_child_value_n(each, "label"));
		}
		printf("\n");
		lsl_open_stream(streams[i].inlet, 60, &fault);
	}
	printf("ready\n");
	for (int i = 1; i < count; i++) {
		pthread_create(&streams[i].reader, NULL, read_samples, &streams[i]);
	}
	for (int i = 1; i < count; i++) {
		pthread_join(streams[i].reader, NULL);
	}
}
