// Gives a PC the two files by which Tallybox and gpiozero know a Raspberry Pi 4, so that "auto" settings act as on one.
#include <linux/module.h>
#include <linux/proc_fs.h>
#include <linux/seq_file.h>

static int show_model(struct seq_file *file, void *unused)
{
	static const char model[] = "Raspberry Pi 4 Model B (the rig's stand-in)";

	return seq_write(file, model, sizeof(model));
}

static int show_revision(struct seq_file *file, void *unused)
{
	__be32 revision = cpu_to_be32(0xc03114);

	return seq_write(file, &revision, sizeof(revision));
}

static int __init start(void)
{
	struct proc_dir_entry *tree = proc_mkdir("device-tree", NULL);

	proc_create_single("model", 0444, tree, show_model);
	proc_create_single("linux,revision", 0444, proc_mkdir("system", tree), show_revision);
	return 0;
}

module_init(start);
MODULE_DESCRIPTION("A Raspberry Pi's name in /proc/device-tree");
MODULE_LICENSE("Dual MIT/GPL");
